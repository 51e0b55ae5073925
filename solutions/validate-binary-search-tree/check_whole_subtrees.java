// The definition, as it stands: compare each node with every value below it.
class Solution {
    public boolean isValidBST(TreeNode root) {
        if (root == null) return true;
        if (!allSmaller(root.left, root.val) || !allLarger(root.right, root.val)) return false;
        return isValidBST(root.left) && isValidBST(root.right);
    }

    private boolean allSmaller(TreeNode node, int limit) {
        if (node == null) return true;
        if (node.val >= limit) return false;
        return allSmaller(node.left, limit) && allSmaller(node.right, limit);
    }

    private boolean allLarger(TreeNode node, int limit) {
        if (node == null) return true;
        if (node.val <= limit) return false;
        return allLarger(node.left, limit) && allLarger(node.right, limit);
    }
}
