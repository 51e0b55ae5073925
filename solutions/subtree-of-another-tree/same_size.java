// Only a subtree with as many nodes as subRoot can be a copy of it. Such
// subtrees never overlap, so comparing all of them takes linear time.
class Solution {
    private boolean found;

    public boolean isSubtree(TreeNode root, TreeNode subRoot) {
        found = false;
        search(root, subRoot, size(subRoot));
        return found;
    }

    // Gives the size of the subtree at `node`.
    private int search(TreeNode node, TreeNode subRoot, int wanted) {
        if (node == null) return 0;
        int count = 1 + search(node.left, subRoot, wanted)
            + search(node.right, subRoot, wanted);
        if (count == wanted && same(node, subRoot)) found = true;
        return count;
    }

    private int size(TreeNode node) {
        return node == null ? 0 : 1 + size(node.left) + size(node.right);
    }

    private boolean same(TreeNode one, TreeNode other) {
        if (one == null || other == null) return one == null && other == null;
        return one.val == other.val
            && same(one.left, other.left)
            && same(one.right, other.right);
    }
}
