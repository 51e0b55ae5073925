// A node's gain is the most that a path from its parent can add by going down
// through it, or 0 by staying out. The best path with its top at a node is
// that node's value and both of its children's gains.
class Solution {
    private int best;

    public int maxPathSum(TreeNode root) {
        best = root.val;
        gain(root);
        return best;
    }

    private int gain(TreeNode node) {
        if (node == null) return 0;
        int left = gain(node.left);
        int right = gain(node.right);
        best = Math.max(best, left + node.val + right);
        return Math.max(0, node.val + Math.max(left, right));
    }
}
