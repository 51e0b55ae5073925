// A list cannot be walked backwards, but a deque of its nodes can be emptied
// from both ends.
class Solution {
public:
    void reorderList(ListNode* head) {
        deque<ListNode*> waiting;
        for (ListNode* node = head->next; node; node = node->next) waiting.push_back(node);

        ListNode* tail = head;
        for (bool fromBack = true; !waiting.empty(); fromBack = !fromBack) {
            if (fromBack) {
                tail->next = waiting.back();
                waiting.pop_back();
            } else {
                tail->next = waiting.front();
                waiting.pop_front();
            }
            tail = tail->next;
        }
        tail->next = nullptr;
    }
};
