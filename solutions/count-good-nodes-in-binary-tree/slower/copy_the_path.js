// Each node copies the path above it, and looks through it for the largest value.
var goodNodes = function (root) {
  const count = (node, above) => {
    if (!node) return 0;
    const path = [...above, node.val];
    const good = path.every((value) => value <= node.val) ? 1 : 0;
    return good + count(node.left, path) + count(node.right, path);
  };
  return count(root, []);
};
