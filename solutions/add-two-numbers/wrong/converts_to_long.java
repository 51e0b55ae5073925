// verdict: wrong-answer
// Turns each list into a long, which cannot hold 20 digits.
class Solution {
    public ListNode addTwoNumbers(ListNode l1, ListNode l2) {
        long sum = valueOf(l1) + valueOf(l2);
        ListNode dummy = new ListNode();
        ListNode tail = dummy;
        do {
            tail.next = new ListNode((int) (sum % 10));
            tail = tail.next;
            sum /= 10;
        } while (sum > 0);
        return dummy.next;
    }

    private long valueOf(ListNode node) {
        return node == null ? 0 : node.val + 10 * valueOf(node.next);
    }
}
