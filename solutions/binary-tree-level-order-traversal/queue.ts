// At the start of each round the queue holds exactly one level. Taking those
// nodes, and adding their children, leaves the next.
function levelOrder(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  let waiting = root ? [root] : [];
  while (waiting.length > 0) {
    levels.push(waiting.map((node) => node.val));
    // A new array for each level avoids shift(), which may take O(n).
    const below: TreeNode[] = [];
    for (const node of waiting) {
      if (node.left) below.push(node.left);
      if (node.right) below.push(node.right);
    }
    waiting = below;
  }
  return levels;
}
