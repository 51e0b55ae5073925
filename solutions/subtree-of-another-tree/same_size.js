// Only a subtree with as many nodes as subRoot can be a copy of it. Such
// subtrees never overlap, so comparing all of them takes linear time.

/**
 * @param {TreeNode} root
 * @param {TreeNode} subRoot
 * @return {boolean}
 */
var isSubtree = function (root, subRoot) {
  const wanted = size(subRoot);
  let found = false;

  // Gives the size of the subtree at `node`.
  function search(node) {
    if (!node) return 0;
    const count = 1 + search(node.left) + search(node.right);
    if (count === wanted && same(node, subRoot)) found = true;
    return count;
  }

  search(root);
  return found;
};

function size(node) {
  return node ? 1 + size(node.left) + size(node.right) : 0;
}

function same(one, other) {
  if (!one || !other) return !one && !other;
  if (one.val !== other.val) return false;
  return same(one.left, other.left) && same(one.right, other.right);
}
