// Read from left to right, a search tree is already sorted.
class Solution {
    public int kthSmallest(TreeNode root, int k) {
        List<Integer> values = new ArrayList<>();
        visit(root, values);
        return values.get(k - 1);
    }

    private void visit(TreeNode node, List<Integer> values) {
        if (node == null) return;
        visit(node.left, values);
        values.add(node.val);
        visit(node.right, values);
    }
}
