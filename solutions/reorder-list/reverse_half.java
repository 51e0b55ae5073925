// The answer takes turns between the first half and the second half reversed.
class Solution {
    public void reorderList(ListNode head) {
        ListNode middle = head;
        for (ListNode fast = head.next; fast != null && fast.next != null; fast = fast.next.next) {
            middle = middle.next;
        }
        ListNode back = reverse(middle.next);
        middle.next = null;

        for (ListNode front = head; back != null; front = front.next.next) {
            ListNode afterBack = back.next;
            back.next = front.next;
            front.next = back;
            back = afterBack;
        }
    }

    private ListNode reverse(ListNode rest) {
        ListNode done = null;
        while (rest != null) {
            ListNode following = rest.next;
            rest.next = done;
            done = rest;
            rest = following;
        }
        return done;
    }
}
