# verdict: wrong-answer
# Takes p to be smaller than q, though they may come in either order.
class Solution:
    def lowestCommonAncestor(self, root, p, q):
        while root and not p.val <= root.val <= q.val:
            root = root.left if q.val < root.val else root.right
        return root
