// A tree is a search tree exactly if its values rise from left to right.
class Solution {
    public boolean isValidBST(TreeNode root) {
        List<Integer> values = new ArrayList<>();
        visit(root, values);
        for (int i = 1; i < values.size(); i++) {
            if (values.get(i - 1) >= values.get(i)) return false;
        }
        return true;
    }

    private void visit(TreeNode node, List<Integer> values) {
        if (node == null) return;
        visit(node.left, values);
        values.add(node.val);
        visit(node.right, values);
    }
}
