// On a cycle the fast pointer gains one node a step, so it must land on the
// slow one. Without a cycle it reaches the end.
function hasCycle(head: ListNode | null): boolean {
  let slow = head;
  let fast = head;
  while (fast && fast.next) {
    slow = slow!.next; // never null, since `fast` has been there
    fast = fast.next.next;
    if (slow === fast) return true;
  }
  return false;
}
