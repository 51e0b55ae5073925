// A node's gain is the most that a path from its parent can add by going down
// through it, or 0 by staying out. The best path with its top at a node is
// that node's value and both of its children's gains.
function maxPathSum(root: TreeNode | null): number {
  let best = -Infinity;

  function gain(node: TreeNode | null): number {
    if (!node) return 0;
    const left = gain(node.left);
    const right = gain(node.right);
    best = Math.max(best, left + node.val + right);
    return Math.max(0, node.val + Math.max(left, right));
  }

  gain(root);
  return best;
}
