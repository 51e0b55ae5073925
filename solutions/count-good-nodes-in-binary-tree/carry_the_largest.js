// Of all the values above a node only the largest matters, so each call hands
// that one down to its children.

/**
 * @param {TreeNode} root
 * @return {number}
 */
var goodNodes = function (root) {
  return count(root, -Infinity);
};

function count(node, largest) {
  if (!node) return 0;
  const good = node.val >= largest ? 1 : 0;
  largest = Math.max(largest, node.val);
  return good + count(node.left, largest) + count(node.right, largest);
}
