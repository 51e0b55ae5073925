// A `random` may lead to a node that has no copy yet. So make all the copies
// first, and the links after.
class Solution {
public:
    Node* copyRandomList(Node* head) {
        unordered_map<Node*, Node*> copies{{nullptr, nullptr}};
        for (Node* old = head; old; old = old->next) {
            copies[old] = new Node(old->val);
        }
        for (Node* old = head; old; old = old->next) {
            copies[old]->next = copies[old->next];
            copies[old]->random = copies[old->random];
        }
        return copies[head];
    }
};
