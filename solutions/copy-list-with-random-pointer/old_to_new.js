// A `random` may lead to a node that has no copy yet. So make all the copies
// first, and the links after.

/**
 * @param {_Node} head
 * @return {_Node}
 */
var copyRandomList = function (head) {
  const copies = new Map([[null, null]]);
  for (let old = head; old; old = old.next) {
    copies.set(old, new _Node(old.val));
  }
  for (let old = head; old; old = old.next) {
    copies.get(old).next = copies.get(old.next);
    copies.get(old).random = copies.get(old.random);
  }
  return copies.get(head);
};
