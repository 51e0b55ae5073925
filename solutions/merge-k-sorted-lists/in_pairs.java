// Merging two lists is easy. Merging them in pairs, round after round, keeps
// each node out of most of the merges.
class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        // An empty list is null, which an ArrayDeque would refuse.
        Queue<ListNode> waiting = new LinkedList<>(Arrays.asList(lists));
        while (waiting.size() > 1) waiting.add(merge(waiting.remove(), waiting.remove()));
        return waiting.peek();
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
