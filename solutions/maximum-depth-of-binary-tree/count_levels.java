// The depth is the number of levels, and each level is made of the children of
// the one before.
class Solution {
    public int maxDepth(TreeNode root) {
        int depth = 0;
        List<TreeNode> level = root == null ? List.of() : List.of(root);
        while (!level.isEmpty()) {
            depth++;
            List<TreeNode> below = new ArrayList<>();
            for (TreeNode node : level) {
                if (node.left != null) below.add(node.left);
                if (node.right != null) below.add(node.right);
            }
            level = below;
        }
        return depth;
    }
}
