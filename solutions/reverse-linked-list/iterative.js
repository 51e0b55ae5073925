// Take the nodes off the front one at a time, and push each onto the part
// that is already reversed.

/**
 * @param {ListNode} head
 * @return {ListNode}
 */
var reverseList = function (head) {
  let done = null;
  while (head) {
    const following = head.next;
    head.next = done;
    done = head;
    head = following;
  }
  return done;
};
