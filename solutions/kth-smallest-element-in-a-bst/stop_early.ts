// The stack holds the ancestors that are still to be counted, with the
// smallest on top. So the kth node to be popped is the answer.
function kthSmallest(root: TreeNode | null, k: number): number {
  const stack: TreeNode[] = [];
  let node = root;
  while (true) {
    for (; node; node = node.left) stack.push(node);
    const smallest = stack.pop()!;
    if (--k === 0) return smallest.val;
    node = smallest.right;
  }
}
