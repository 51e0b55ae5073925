// Two trees are the same if both are empty, or if their roots are equal and
// their subtrees are the same on each side.
function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
  if (!p || !q) return !p && !q;
  if (p.val !== q.val) return false;
  return isSameTree(p.left, q.left) && isSameTree(p.right, q.right);
}
