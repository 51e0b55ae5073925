// A subtree is a range inorder[start:end], and its root is the next value of
// preorder. A scan of the range finds where that root cuts it.
class Solution {
    private int nextRoot = 0;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        return build(preorder, inorder, 0, inorder.length);
    }

    private TreeNode build(int[] preorder, int[] inorder, int start, int end) {
        if (start == end) return null;
        TreeNode node = new TreeNode(preorder[nextRoot++]);
        int middle = start;
        while (inorder[middle] != node.val) middle++;
        node.left = build(preorder, inorder, start, middle);
        node.right = build(preorder, inorder, middle + 1, end);
        return node;
    }
}
