// One recursion does both jobs. It gives the height of a balanced subtree, and
// otherwise a mark that every ancestor passes on.
function isBalanced(root: TreeNode | null): boolean {
  const UNBALANCED = -1;

  function height(node: TreeNode | null): number {
    if (!node) return 0;
    const left = height(node.left);
    const right = height(node.right);
    if (left === UNBALANCED || right === UNBALANCED) return UNBALANCED;
    return Math.abs(left - right) > 1 ? UNBALANCED : 1 + Math.max(left, right);
  }

  return height(root) !== UNBALANCED;
}
