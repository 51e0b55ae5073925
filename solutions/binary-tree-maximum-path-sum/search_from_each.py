# The best path has its top at the root, or lies in one of the subtrees. The
# ways down are searched again from every node.
from typing import Optional


class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        assert root is not None
        best = root.val + self.gain(root.left) + self.gain(root.right)
        for child in (root.left, root.right):
            if child:
                best = max(best, self.maxPathSum(child))
        return best

    def gain(self, node: Optional[TreeNode]) -> int:
        if node is None:
            return 0
        below = max(self.gain(node.left), self.gain(node.right))
        return max(0, node.val + below)
