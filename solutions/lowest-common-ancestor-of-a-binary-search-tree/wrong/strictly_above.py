# verdict: wrong-answer
# Wants an ancestor strictly above both nodes, though a node is in its own subtree.
class Solution:
    def lowestCommonAncestor(self, root, p, q):
        above, node = root, root
        while (node.val - p.val) * (node.val - q.val) > 0:
            above, node = node, node.left if p.val < node.val else node.right
        return above if node is p or node is q else node
