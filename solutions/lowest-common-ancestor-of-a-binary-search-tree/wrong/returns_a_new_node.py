# verdict: wrong-answer
# Finds the right value, and returns it in a node that is not in the tree.
class Solution:
    def lowestCommonAncestor(self, root, p, q):
        while (root.val - p.val) * (root.val - q.val) > 0:
            root = root.left if p.val < root.val else root.right
        return TreeNode(root.val)
