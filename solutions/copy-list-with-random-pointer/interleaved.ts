// With each copy right behind its original, the copy of any node is its
// `next`, and no map is needed.
function copyRandomList(head: _Node | null): _Node | null {
  if (!head) return null;
  for (let old: _Node | null = head; old; old = old.next.next) {
    const copy: _Node = new _Node(old.val);
    copy.next = old.next;
    old.next = copy;
  }
  for (let old: _Node | null = head; old?.next; old = old.next.next) {
    old.next.random = old.random && old.random.next;
  }

  // Each node, old or new, skips the one after it.
  const firstCopy = head.next;
  let node = head;
  while (node.next) {
    const after = node.next;
    node.next = after.next;
    node = after;
  }
  return firstCopy;
}
