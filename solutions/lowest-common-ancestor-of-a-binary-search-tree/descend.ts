// The searches for the two values take the same way, until a node lies
// between them or is one of them.
function lowestCommonAncestor(
  root: TreeNode | null,
  p: TreeNode | null,
  q: TreeNode | null,
): TreeNode | null {
  if (!p || !q) return null;
  const low = Math.min(p.val, q.val);
  const high = Math.max(p.val, q.val);
  while (root && (root.val < low || root.val > high)) {
    root = root.val > high ? root.left : root.right;
  }
  return root;
}
