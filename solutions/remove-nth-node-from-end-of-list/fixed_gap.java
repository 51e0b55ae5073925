// With n nodes between two pointers, the one behind stands just before the
// node to remove when the one ahead runs off the end.
class Solution {
    public ListNode removeNthFromEnd(ListNode head, int n) {
        ListNode lead = head;
        for (int step = 0; step < n; step++) lead = lead.next;

        ListNode dummy = new ListNode(0, head);
        ListNode trail = dummy;
        while (lead != null) {
            lead = lead.next;
            trail = trail.next;
        }
        trail.next = trail.next.next;
        return dummy.next;
    }
}
