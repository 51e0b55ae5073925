// A stack gives the nodes back last first, which is the order to link them in.
class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        stack<ListNode*> nodes;
        for (; head; head = head->next) nodes.push(head);

        ListNode dummy;
        ListNode* tail = &dummy;
        while (!nodes.empty()) {
            tail->next = nodes.top();
            nodes.pop();
            tail = tail->next;
        }
        tail->next = nullptr;  // the old head still points at the old second node
        return dummy.next;
    }
};
