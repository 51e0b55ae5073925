// A `random` may lead to a node that has no copy yet. So make all the copies
// first, and the links after.
function copyRandomList(head: _Node | null): _Node | null {
  const copies = new Map<_Node, _Node>();
  const copyOf = (old: _Node | null) => old && copies.get(old)!;

  for (let old = head; old; old = old.next) {
    copies.set(old, new _Node(old.val));
  }
  for (const [old, copy] of copies) {
    copy.next = copyOf(old.next);
    copy.random = copyOf(old.random);
  }
  return copyOf(head);
}
