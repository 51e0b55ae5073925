// The map from old nodes to their copies is also the set of those that have
// been seen.
class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (!node) return nullptr;
        unordered_map<Node*, Node*> copies{{node, new Node(node->val)}};
        queue<Node*> waiting;
        for (waiting.push(node); !waiting.empty(); waiting.pop()) {
            Node* old = waiting.front();
            for (Node* neighbor : old->neighbors) {
                if (!copies.count(neighbor)) {
                    copies[neighbor] = new Node(neighbor->val);
                    waiting.push(neighbor);
                }
                copies[old]->neighbors.push_back(copies[neighbor]);
            }
        }
        return copies[node];
    }
};
