function isValidBST(root: TreeNode | null): boolean {
    const stack: TreeNode[] = [];
    let prev: number | null = null;
    let cur: TreeNode | null = root;

    while (cur || stack.length > 0) {
        while (cur) {
            stack.push(cur);
            cur = cur.left;
        }
        const node: TreeNode = stack.pop()!;
        if (prev && node.val <= prev) {
            return false;
        }
        prev = node.val;
        cur = node.right;
    }
    return true;
}
