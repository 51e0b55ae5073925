// Look ahead to see that a group is full. Then reverse it onto what follows
// it, and link the node before it to its new first node.
function reverseKGroup(head: ListNode | null, k: number): ListNode | null {
  const dummy = new ListNode(0, head);
  let before = dummy;
  while (before.next) {
    const first = before.next;
    let after: ListNode | null = first;
    for (let step = 0; step < k; step++) {
      if (!after) return dummy.next;
      after = after.next;
    }

    let done = after;
    let node: ListNode | null = first;
    while (node && node !== after) {
      const following: ListNode | null = node.next;
      node.next = done;
      done = node;
      node = following;
    }
    before.next = done;
    before = first;
  }
  return dummy.next;
}
