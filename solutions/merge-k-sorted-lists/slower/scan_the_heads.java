// All k heads are read for each node of the answer.
class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        ListNode dummy = new ListNode();
        for (ListNode tail = dummy; ; tail = tail.next) {
            int least = -1;
            for (int at = 0; at < lists.length; at++) {
                if (lists[at] == null) continue;
                if (least < 0 || lists[at].val < lists[least].val) least = at;
            }
            if (least < 0) return dummy.next;
            tail.next = lists[least];
            lists[least] = lists[least].next;
        }
    }
}
