// At the start of each round the queue holds exactly one level. Taking those
// nodes, and adding their children, leaves the next.
class Solution {
    public List<List<Integer>> levelOrder(TreeNode root) {
        List<List<Integer>> levels = new ArrayList<>();
        Queue<TreeNode> waiting = new ArrayDeque<>();
        if (root != null) waiting.add(root);
        while (!waiting.isEmpty()) {
            List<Integer> values = new ArrayList<>();
            for (int count = waiting.size(); count > 0; count--) {
                TreeNode node = waiting.remove();
                values.add(node.val);
                if (node.left != null) waiting.add(node.left);
                if (node.right != null) waiting.add(node.right);
            }
            levels.add(values);
        }
        return levels;
    }
}
