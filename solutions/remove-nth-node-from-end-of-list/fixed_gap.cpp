// With n nodes between two pointers, the one behind stands just before the
// node to remove when the one ahead runs off the end.
class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        ListNode* lead = head;
        for (int step = 0; step < n; ++step) lead = lead->next;

        ListNode dummy(0, head);
        ListNode* trail = &dummy;
        while (lead) {
            lead = lead->next;
            trail = trail->next;
        }
        ListNode* removed = trail->next;
        trail->next = removed->next;
        delete removed;
        return dummy.next;
    }
};
