// A node's ancestors leave it an open range of values. The first range is
// wider than an int, since a node may hold any int.

/**
 * @param {TreeNode} root
 * @return {boolean}
 */
var isValidBST = function (root) {
  return fits(root, -Infinity, Infinity);
};

function fits(node, low, high) {
  if (!node) return true;
  if (node.val <= low || node.val >= high) return false;
  return fits(node.left, low, node.val) && fits(node.right, node.val, high);
}
