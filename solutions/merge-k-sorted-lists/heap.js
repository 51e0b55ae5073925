// The next node of the answer is always the smallest of the heads, which a
// heap finds in log k.

/**
 * @param {ListNode[]} lists
 * @return {ListNode}
 */
var mergeKLists = function (lists) {
  const heads = new MinHeap();
  for (const head of lists) {
    if (head) heads.push(head);
  }
  const dummy = new ListNode();
  let tail = dummy;
  while (heads.nodes.length > 0) {
    tail.next = heads.pop();
    tail = tail.next;
    if (tail.next) heads.push(tail.next);
  }
  return dummy.next;
};

// The language has no heap of its own.
class MinHeap {
  /** @type {ListNode[]} */
  nodes = [];

  /** @param {ListNode} node */
  push(node) {
    const { nodes } = this;
    let at = nodes.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (nodes[parent].val <= node.val) break;
      nodes[at] = nodes[parent];
      at = parent;
    }
    nodes[at] = node;
  }

  /** @return {ListNode} */
  pop() {
    const { nodes } = this;
    const least = nodes[0];
    const last = nodes.pop();
    let at = 0;
    for (let child = 1; child < nodes.length; child = 2 * at + 1) {
      if (child + 1 < nodes.length && nodes[child + 1].val < nodes[child].val) child++;
      if (last.val <= nodes[child].val) break;
      nodes[at] = nodes[child];
      at = child;
    }
    if (nodes.length > 0) nodes[at] = last;
    return least;
  }
}
