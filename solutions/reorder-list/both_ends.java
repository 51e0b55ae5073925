// A list cannot be walked backwards, but a deque of its nodes can be emptied
// from both ends.
class Solution {
    public void reorderList(ListNode head) {
        Deque<ListNode> waiting = new ArrayDeque<>();
        for (ListNode node = head.next; node != null; node = node.next) waiting.addLast(node);

        ListNode tail = head;
        for (boolean fromBack = true; !waiting.isEmpty(); fromBack = !fromBack) {
            tail.next = fromBack ? waiting.removeLast() : waiting.removeFirst();
            tail = tail.next;
        }
        tail.next = null;
    }
}
