// The answer takes turns between the first half and the second half reversed.

/**
 * @param {ListNode} head
 * @return {void}
 */
var reorderList = function (head) {
  let middle = head;
  for (let fast = head.next; fast && fast.next; fast = fast.next.next) {
    middle = middle.next;
  }
  let rest = middle.next;
  middle.next = null;

  let back = null;
  while (rest) {
    const following = rest.next;
    rest.next = back;
    back = rest;
    rest = following;
  }

  for (let front = head; back; front = front.next.next) {
    const afterBack = back.next;
    back.next = front.next;
    front.next = back;
    back = afterBack;
  }
};
