// Each node that is moved is found by a walk to the end of the list.
class Solution {
    public void reorderList(ListNode head) {
        while (head.next != null && head.next.next != null) {
            ListNode beforeLast = head;
            while (beforeLast.next.next != null) beforeLast = beforeLast.next;
            ListNode last = beforeLast.next;
            beforeLast.next = null;
            last.next = head.next;
            head.next = last;
            head = last.next;
        }
    }
}
