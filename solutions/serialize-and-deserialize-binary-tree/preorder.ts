// With a mark for each missing child, preorder fixes the tree: the reader
// always knows where a subtree ends.
function serialize(root: TreeNode | null): string {
  const words: string[] = [];
  const write = (node: TreeNode | null): void => {
    words.push(node ? String(node.val) : "#");
    if (!node) return;
    write(node.left);
    write(node.right);
  };
  write(root);
  return words.join(" ");
}

function deserialize(data: string): TreeNode | null {
  const words = data.split(" ").values();
  const read = (): TreeNode | null => {
    const word = words.next().value;
    return word === "#" ? null : new TreeNode(Number(word), read(), read());
  };
  return read();
}
