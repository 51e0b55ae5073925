function goodNodes(root: TreeNode | null): number {
  if (!root) return 0;
  let good = 0;
  const todo: [TreeNode, number][] = [[root, root.val]];
  while (todo.length > 0) {
    const [node, maxSoFar] = todo.pop()!;
    if (node.val >= maxSoFar) good++;
    const newMax = Math.max(maxSoFar, node.val);
    if (node.left) todo.push([node.left, newMax]);
    if (node.right) todo.push([node.right, maxSoFar]);
  }
  return good;
}
