// The stack holds the ancestors that are still to be counted, with the
// smallest on top. So the kth node to be popped is the answer.
class Solution {
    public int kthSmallest(TreeNode root, int k) {
        Deque<TreeNode> stack = new ArrayDeque<>();
        TreeNode node = root;
        while (true) {
            for (; node != null; node = node.left) stack.push(node);
            TreeNode smallest = stack.pop();
            if (--k == 0) return smallest.val;
            node = smallest.right;
        }
    }
}
