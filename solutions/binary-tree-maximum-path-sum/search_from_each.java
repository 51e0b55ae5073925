// The best path has its top at the root, or lies in one of the subtrees. The
// ways down are searched again from every node.
class Solution {
    public int maxPathSum(TreeNode root) {
        int best = root.val + gain(root.left) + gain(root.right);
        if (root.left != null) best = Math.max(best, maxPathSum(root.left));
        if (root.right != null) best = Math.max(best, maxPathSum(root.right));
        return best;
    }

    private int gain(TreeNode node) {
        if (node == null) return 0;
        int below = Math.max(gain(node.left), gain(node.right));
        return Math.max(0, node.val + below);
    }
}
