// The searches for the two values take the same way, until a node lies
// between them or is one of them.
class Solution {
    public TreeNode lowestCommonAncestor(TreeNode root, TreeNode p, TreeNode q) {
        int low = Math.min(p.val, q.val);
        int high = Math.max(p.val, q.val);
        while (root.val < low || root.val > high) {
            root = root.val > high ? root.left : root.right;
        }
        return root;
    }
}
