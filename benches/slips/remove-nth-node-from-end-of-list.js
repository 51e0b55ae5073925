/**
 * @param {ListNode} head
 * @param {number} n
 * @return {ListNode}
 */
var removeNthFromEnd = function(head, n) {
    const dummy = new ListNode(0, head);
    let lead = dummy;
    let trail = dummy;
    for (let step = 0; step < n; step++) {
        lead = lead.next;
    }
    while (lead.next !== null) {
        lead = lead.next;
        trail = trail.next;
    }
    trail.next = trail.next.next;
    return head;
};
