// Merging two lists is easy. Merging them in pairs, round after round, keeps
// each node out of most of the merges.
function mergeKLists(lists: (ListNode | null)[]): ListNode | null {
  // `lists` is the queue, and `front` is how much of it has been taken.
  for (let front = 0; front + 1 < lists.length; front += 2) {
    lists.push(merge(lists[front], lists[front + 1]));
  }
  return lists.pop() ?? null;
}

function merge(one: ListNode | null, other: ListNode | null): ListNode | null {
  const dummy = new ListNode();
  let tail = dummy;
  while (one && other) {
    if (other.val < one.val) [one, other] = [other, one];
    tail.next = one;
    tail = one;
    one = one.next;
  }
  tail.next = one ?? other;
  return dummy.next;
}
