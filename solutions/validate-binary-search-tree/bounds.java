// A node's ancestors leave it an open range of values. The first range is
// wider than an int, since a node may hold any int.
class Solution {
    public boolean isValidBST(TreeNode root) {
        return fits(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private boolean fits(TreeNode node, long low, long high) {
        if (node == null) return true;
        if (node.val <= low || node.val >= high) return false;
        return fits(node.left, low, node.val)
            && fits(node.right, node.val, high);
    }
}
