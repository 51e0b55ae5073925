// The longest way down is the root, and then the longest way down in one of
// its subtrees.
function maxDepth(root: TreeNode | null): number {
  if (!root) return 0;
  return 1 + Math.max(maxDepth(root.left), maxDepth(root.right));
}
