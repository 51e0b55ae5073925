// A search that goes right before left meets the rightmost node of each level
// before any other of that level.
function rightSideView(root: TreeNode | null): number[] {
  const view: number[] = [];

  function visit(node: TreeNode | null, depth: number): void {
    if (!node) return;
    if (depth === view.length) view.push(node.val);
    visit(node.right, depth + 1);
    visit(node.left, depth + 1);
  }

  visit(root, 0);
  return view;
}
