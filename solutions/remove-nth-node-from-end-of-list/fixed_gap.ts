// With n nodes between two pointers, the one behind stands just before the
// node to remove when the one ahead runs off the end.
function removeNthFromEnd(head: ListNode | null, n: number): ListNode | null {
  let lead = head;
  for (let step = 0; step < n; step++) lead = lead!.next;

  const dummy = new ListNode(0, head);
  let trail = dummy;
  while (lead) {
    lead = lead.next;
    trail = trail.next!;
  }
  trail.next = trail.next!.next;
  return dummy.next;
}
