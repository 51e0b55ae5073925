// The answer takes turns between the first half and the second half reversed.
function reorderList(head: ListNode | null): void {
  if (!head) return;
  let middle = head;
  for (let fast = head.next; fast && fast.next; fast = fast.next.next) {
    middle = middle.next!; // never null, since `fast` has been there
  }
  let back = reverse(middle.next);
  middle.next = null;

  let front: ListNode | null = head;
  while (front && back) {
    const afterBack: ListNode | null = back.next;
    back.next = front.next;
    front.next = back;
    front = back.next;
    back = afterBack;
  }
}

function reverse(rest: ListNode | null): ListNode | null {
  let done: ListNode | null = null;
  while (rest) {
    const following = rest.next;
    rest.next = done;
    done = rest;
    rest = following;
  }
  return done;
}
