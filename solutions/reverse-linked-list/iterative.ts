// Take the nodes off the front one at a time, and push each onto the part
// that is already reversed.
function reverseList(head: ListNode | null): ListNode | null {
  let done: ListNode | null = null;
  while (head) {
    const following = head.next;
    head.next = done;
    done = head;
    head = following;
  }
  return done;
}
