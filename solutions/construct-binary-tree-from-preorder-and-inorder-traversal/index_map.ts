// A subtree is a range of inorder, from start up to but not including end.
// Preorder gives the roots in just the order in which they are needed, and a
// map says where each one cuts its range.
function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  const places = new Map(inorder.map((value, place) => [value, place]));
  let nextRoot = 0;

  function build(start: number, end: number): TreeNode | null {
    if (start === end) return null;
    const node = new TreeNode(preorder[nextRoot++]);
    const middle = places.get(node.val)!;
    node.left = build(start, middle);
    node.right = build(middle + 1, end);
    return node;
  }

  return build(0, inorder.length);
}
