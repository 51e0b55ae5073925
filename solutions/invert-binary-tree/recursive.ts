// The mirror image of a tree has the mirror images of its subtrees, on
// opposite sides.
function invertTree(root: TreeNode | null): TreeNode | null {
  if (root) {
    [root.left, root.right] = [invertTree(root.right), invertTree(root.left)];
  }
  return root;
}
