// The next node of the answer is always the smallest of the heads, which a
// heap finds in log k.
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        auto isLater = [](ListNode* a, ListNode* b) { return a->val > b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(isLater)> heads(isLater);
        for (ListNode* head : lists) {
            if (head) heads.push(head);
        }
        ListNode dummy;
        ListNode* tail = &dummy;
        while (!heads.empty()) {
            tail = tail->next = heads.top();
            heads.pop();
            if (tail->next) heads.push(tail->next);
        }
        return dummy.next;
    }
};
