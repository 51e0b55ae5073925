// Every node has its children swapped once, and the order does not matter.
class Solution {
    public TreeNode invertTree(TreeNode root) {
        Queue<TreeNode> waiting = new ArrayDeque<>();
        if (root != null) waiting.add(root);
        while (!waiting.isEmpty()) {
            TreeNode node = waiting.remove();
            TreeNode left = node.left;
            node.left = node.right;
            node.right = left;
            if (node.left != null) waiting.add(node.left);
            if (node.right != null) waiting.add(node.right);
        }
        return root;
    }
}
