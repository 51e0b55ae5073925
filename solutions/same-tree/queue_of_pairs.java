// Both trees are walked level by level, in step. Missing children are queued
// too, so that the shapes are compared.
class Solution {
    public boolean isSameTree(TreeNode p, TreeNode q) {
        Queue<TreeNode[]> pairs = new ArrayDeque<>();
        pairs.add(new TreeNode[] {p, q});
        while (!pairs.isEmpty()) {
            TreeNode[] pair = pairs.remove();
            TreeNode one = pair[0], other = pair[1];
            if (one == null && other == null) continue;
            if (one == null || other == null || one.val != other.val) return false;
            pairs.add(new TreeNode[] {one.left, other.left});
            pairs.add(new TreeNode[] {one.right, other.right});
        }
        return true;
    }
}
