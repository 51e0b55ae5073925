// Look ahead to see that a group is full. Then reverse it onto what follows
// it, and link the node before it to its new first node.
class Solution {
    public ListNode reverseKGroup(ListNode head, int k) {
        ListNode dummy = new ListNode(0, head);
        ListNode before = dummy;
        while (true) {
            ListNode first = before.next;
            ListNode after = first;
            for (int step = 0; step < k; step++) {
                if (after == null) return dummy.next;
                after = after.next;
            }

            ListNode done = after;
            ListNode node = first;
            while (node != after) {
                ListNode following = node.next;
                node.next = done;
                done = node;
                node = following;
            }
            before.next = done;
            before = first;
        }
    }
}
