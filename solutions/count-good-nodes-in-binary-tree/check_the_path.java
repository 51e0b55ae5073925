// The definition, as it stands: compare each node with every value above it.
class Solution {
    private final List<Integer> path = new ArrayList<>();

    public int goodNodes(TreeNode root) {
        return count(root);
    }

    private int count(TreeNode node) {
        if (node == null) return 0;
        int good = isGood(node) ? 1 : 0;
        path.add(node.val);
        good += count(node.left) + count(node.right);
        path.remove(path.size() - 1);
        return good;
    }

    private boolean isGood(TreeNode node) {
        for (int above : path) {
            if (above > node.val) return false;
        }
        return true;
    }
}
