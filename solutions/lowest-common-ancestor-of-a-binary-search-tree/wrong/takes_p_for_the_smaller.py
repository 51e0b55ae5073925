# verdict: wrong-answer
# Is right only when p is smaller than q.
class Solution:
    def lowestCommonAncestor(self, root, p, q):
        while root and not p.val <= root.val <= q.val:
            root = root.left if q.val < root.val else root.right
        return root
