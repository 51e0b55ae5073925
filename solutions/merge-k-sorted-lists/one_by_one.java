// Merge each list into the answer so far. Every merge walks that answer from
// its head again.
class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        ListNode merged = null;
        for (ListNode head : lists) merged = merge(merged, head);
        return merged;
    }

    private static ListNode merge(ListNode one, ListNode other) {
        ListNode dummy = new ListNode();
        ListNode tail = dummy;
        while (one != null && other != null) {
            if (one.val <= other.val) {
                tail.next = one;
                one = one.next;
            } else {
                tail.next = other;
                other = other.next;
            }
            tail = tail.next;
        }
        tail.next = one != null ? one : other;
        return dummy.next;
    }
}
