function levelOrder(root: TreeNode | null): number[][] {
    if (!root) return [];

    const levels: number[][] = [];
    const queue: TreeNode[] = [root];

    while (queue.length > 0) {
        const level: number[] = [];
        for (let i = 0; i < queue.length; i++) {
            const node = queue.shift()!;
            level.push(node.val);
            if (node.left) queue.push(node.left);
            if (node.right) queue.push(node.right);
        }
        levels.push(level);
    }

    return levels;
}
