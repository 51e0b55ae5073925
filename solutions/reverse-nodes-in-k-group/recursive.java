// A call deals with all that follows the first group. That group's nodes are
// then pushed onto the result, one at a time.
class Solution {
    public ListNode reverseKGroup(ListNode head, int k) {
        ListNode after = head;
        for (int step = 0; step < k; step++) {
            if (after == null) return head;
            after = after.next;
        }

        ListNode done = reverseKGroup(after, k);
        while (head != after) {
            ListNode following = head.next;
            head.next = done;
            done = head;
            head = following;
        }
        return done;
    }
}
