// A stack gives the nodes back last first, which is the order to link them in.
class Solution {
    public ListNode reverseList(ListNode head) {
        Deque<ListNode> nodes = new ArrayDeque<>();
        for (; head != null; head = head.next) nodes.push(head);

        ListNode dummy = new ListNode();
        ListNode tail = dummy;
        while (!nodes.isEmpty()) {
            tail.next = nodes.pop();
            tail = tail.next;
        }
        tail.next = null; // the old head still points at the old second node
        return dummy.next;
    }
}
