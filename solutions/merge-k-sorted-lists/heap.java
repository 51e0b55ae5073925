// The next node of the answer is always the smallest of the heads, which a
// heap finds in log k.
class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        Queue<ListNode> heads = new PriorityQueue<>(Comparator.comparingInt(node -> node.val));
        for (ListNode head : lists) {
            if (head != null) heads.add(head);
        }
        ListNode dummy = new ListNode();
        ListNode tail = dummy;
        while (!heads.isEmpty()) {
            tail.next = heads.remove();
            tail = tail.next;
            if (tail.next != null) heads.add(tail.next);
        }
        return dummy.next;
    }
}
