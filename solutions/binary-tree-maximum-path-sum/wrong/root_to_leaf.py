# verdict: wrong-answer
# Looks only at paths from the root to a leaf, though a path may start and end anywhere.
class Solution:
    def maxPathSum(self, root):
        below = [self.maxPathSum(child) for child in (root.left, root.right) if child]
        return root.val + max(below, default=0)
