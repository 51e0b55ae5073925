// The longest path that bends at a node is as long as the heights of its two
// subtrees together. Return heights, and note that sum on the side.
class Solution {
    private int longest;

    public int diameterOfBinaryTree(TreeNode root) {
        longest = 0;
        height(root);
        return longest;
    }

    private int height(TreeNode node) {
        if (node == null) return 0;
        int left = height(node.left);
        int right = height(node.right);
        longest = Math.max(longest, left + right);
        return 1 + Math.max(left, right);
    }
}
