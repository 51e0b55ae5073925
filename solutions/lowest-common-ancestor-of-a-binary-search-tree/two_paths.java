// The search for a node passes all its ancestors, from the root down. The
// answer is the last node that both searches pass.
class Solution {
    public TreeNode lowestCommonAncestor(TreeNode root, TreeNode p, TreeNode q) {
        List<TreeNode> toP = path(root, p), toQ = path(root, q);
        int shared = 0;
        while (shared < Math.min(toP.size(), toQ.size()) && toP.get(shared) == toQ.get(shared)) {
            shared++;
        }
        return toP.get(shared - 1);
    }

    private static List<TreeNode> path(TreeNode node, TreeNode goal) {
        List<TreeNode> nodes = new ArrayList<>();
        while (node != goal) {
            nodes.add(node);
            node = goal.val < node.val ? node.left : node.right;
        }
        nodes.add(goal);
        return nodes;
    }
}
