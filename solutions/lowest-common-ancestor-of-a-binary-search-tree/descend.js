// The searches for the two values take the same way, until a node lies
// between them or is one of them.

/**
 * @param {TreeNode} root
 * @param {TreeNode} p
 * @param {TreeNode} q
 * @return {TreeNode}
 */
var lowestCommonAncestor = function (root, p, q) {
  const low = Math.min(p.val, q.val);
  const high = Math.max(p.val, q.val);
  while (root.val < low || root.val > high) {
    root = root.val > high ? root.left : root.right;
  }
  return root;
};
