# verdict: runtime-error
# Deals with two nulls, and reads a value when only one is null.
class Solution:
    def isSameTree(self, p, q):
        if not p and not q:
            return True
        if p.val != q.val:
            return False
        return self.isSameTree(p.left, q.left) and self.isSameTree(p.right, q.right)
