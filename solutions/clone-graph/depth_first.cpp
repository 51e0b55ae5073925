// A copy goes into the map before its neighbours are copied, so a way back to
// it finds it there.
class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (!node) return nullptr;
        if (auto found = copies.find(node); found != copies.end()) return found->second;
        Node* copy = copies[node] = new Node(node->val);
        for (Node* neighbor : node->neighbors) {
            copy->neighbors.push_back(cloneGraph(neighbor));
        }
        return copy;
    }

private:
    unordered_map<Node*, Node*> copies;
};
