// Merging two lists is easy. Merging them in pairs, round after round, keeps
// each node out of most of the merges.
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        deque<ListNode*> waiting(lists.begin(), lists.end());
        while (waiting.size() > 1) {
            waiting.push_back(merge(waiting[0], waiting[1]));
            waiting.pop_front();
            waiting.pop_front();
        }
        return waiting.empty() ? nullptr : waiting.front();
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
