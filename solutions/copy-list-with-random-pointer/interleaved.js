// With each copy right behind its original, the copy of any node is its
// `next`, and no map is needed.

/**
 * @param {_Node} head
 * @return {_Node}
 */
var copyRandomList = function (head) {
  if (!head) return null;
  for (let old = head; old; old = old.next.next) {
    old.next = new _Node(old.val, old.next);
  }
  for (let old = head; old; old = old.next.next) {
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
};
