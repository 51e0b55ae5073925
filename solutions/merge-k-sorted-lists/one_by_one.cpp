// Merge each list into the answer so far. Every merge walks that answer from
// its head again.
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        ListNode* merged = nullptr;
        for (ListNode* head : lists) merged = merge(merged, head);
        return merged;
    }

private:
    static ListNode* merge(ListNode* one, ListNode* other) {
        ListNode dummy;
        ListNode* tail = &dummy;
        while (one && other) {
            if (other->val < one->val) swap(one, other);
            tail->next = one;
            tail = one;
            one = one->next;
        }
        tail->next = one ? one : other;
        return dummy.next;
    }
};
