// With each copy right behind its original, the copy of any node is its
// `next`, and no map is needed.
class Solution {
public:
    Node* copyRandomList(Node* head) {
        if (!head) return nullptr;
        for (Node* old = head; old; old = old->next->next) {
            Node* copy = new Node(old->val);
            copy->next = old->next;
            old->next = copy;
        }
        for (Node* old = head; old; old = old->next->next) {
            old->next->random = old->random ? old->random->next : nullptr;
        }

        // Each node, old or new, skips the one after it.
        Node* firstCopy = head->next;
        for (Node* node = head; node->next;) {
            node = exchange(node->next, node->next->next);
        }
        return firstCopy;
    }
};
