// The copy starts at the root, or somewhere in one of its subtrees.
class Solution {
    public boolean isSubtree(TreeNode root, TreeNode subRoot) {
        if (root == null) return false;
        return same(root, subRoot)
            || isSubtree(root.left, subRoot)
            || isSubtree(root.right, subRoot);
    }

    private boolean same(TreeNode one, TreeNode other) {
        if (one == null || other == null) return one == null && other == null;
        return one.val == other.val
            && same(one.left, other.left)
            && same(one.right, other.right);
    }
}
