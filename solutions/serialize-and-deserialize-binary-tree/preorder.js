// With a mark for each missing child, preorder fixes the tree: the reader
// always knows where a subtree ends.

/**
 * @param {TreeNode} root
 * @return {string}
 */
var serialize = function (root) {
  const words = [];
  const write = (node) => {
    words.push(node ? node.val : "#");
    if (!node) return;
    write(node.left);
    write(node.right);
  };
  write(root);
  return words.join(" ");
};

/**
 * @param {string} data
 * @return {TreeNode}
 */
var deserialize = function (data) {
  const words = data.split(" ").values();
  const read = () => {
    const word = words.next().value;
    return word === "#" ? null : new TreeNode(Number(word), read(), read());
  };
  return read();
};
