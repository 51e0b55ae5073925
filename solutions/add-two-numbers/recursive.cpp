// Each call adds one column, and passes its carry to the call that adds the
// others.
class Solution {
public:
    ListNode* addTwoNumbers(ListNode* l1, ListNode* l2) {
        return add(l1, l2, 0);
    }

private:
    ListNode* add(ListNode* one, ListNode* other, int carry) {
        if (!one && !other && carry == 0) return nullptr;
        int total = carry;
        if (one) {
            total += one->val;
            one = one->next;
        }
        if (other) {
            total += other->val;
            other = other->next;
        }
        return new ListNode(total % 10, add(one, other, total / 10));
    }
};
