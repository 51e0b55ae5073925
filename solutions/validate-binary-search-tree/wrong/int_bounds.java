// verdict: wrong-answer
// Starts with the ends of int as bounds, and so rejects a node that holds one.
class Solution {
    public boolean isValidBST(TreeNode root) {
        return fits(root, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private boolean fits(TreeNode node, int low, int high) {
        if (node == null) return true;
        if (node.val <= low || node.val >= high) return false;
        return fits(node.left, low, node.val) && fits(node.right, node.val, high);
    }
}
