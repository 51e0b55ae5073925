// The longest path that bends at a node is as long as the heights of its two
// subtrees together. Return heights, and note that sum on the side.

/**
 * @param {TreeNode} root
 * @return {number}
 */
var diameterOfBinaryTree = function (root) {
  let longest = 0;

  function height(node) {
    if (!node) return 0;
    const left = height(node.left);
    const right = height(node.right);
    longest = Math.max(longest, left + right);
    return 1 + Math.max(left, right);
  }

  height(root);
  return longest;
};
