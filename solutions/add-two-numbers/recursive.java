// Each call adds one column, and passes its carry to the call that adds the
// others.
class Solution {
    public ListNode addTwoNumbers(ListNode l1, ListNode l2) {
        return add(l1, l2, 0);
    }

    private ListNode add(ListNode one, ListNode other, int carry) {
        if (one == null && other == null && carry == 0) return null;
        int total = carry;
        if (one != null) {
            total += one.val;
            one = one.next;
        }
        if (other != null) {
            total += other.val;
            other = other.next;
        }
        return new ListNode(total % 10, add(one, other, total / 10));
    }
}
