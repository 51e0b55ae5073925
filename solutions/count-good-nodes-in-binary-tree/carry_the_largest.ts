// Of all the values above a node only the largest matters, so each call hands
// that one down to its children.
function goodNodes(root: TreeNode | null): number {
  return count(root, -Infinity);
}

function count(node: TreeNode | null, largest: number): number {
  if (!node) return 0;
  const good = node.val >= largest ? 1 : 0;
  largest = Math.max(largest, node.val);
  return good + count(node.left, largest) + count(node.right, largest);
}
