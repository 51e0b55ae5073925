// A walk along a cycle must come back to a node that it has passed.
class Solution {
    public boolean hasCycle(ListNode head) {
        Set<ListNode> seen = new HashSet<>();
        for (; head != null; head = head.next) {
            if (!seen.add(head)) return true;
        }
        return false;
    }
}
