# Each node is compared with every node below it.
from math import inf
from typing import Optional


class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def within(node: Optional[TreeNode], low: float, high: float) -> bool:
            if node is None:
                return True
            return (
                low < node.val < high
                and within(node.left, low, high)
                and within(node.right, low, high)
            )

        if root is None:
            return True
        if not within(root.left, -inf, root.val) or not within(root.right, root.val, inf):
            return False
        return self.isValidBST(root.left) and self.isValidBST(root.right)
