# The definition, as it stands: compare each node with every value below it.
from typing import Optional


class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def all_smaller(node: Optional[TreeNode], limit: int) -> bool:
            if node is None:
                return True
            if node.val >= limit:
                return False
            return all_smaller(node.left, limit) and all_smaller(node.right, limit)

        def all_larger(node: Optional[TreeNode], limit: int) -> bool:
            if node is None:
                return True
            if node.val <= limit:
                return False
            return all_larger(node.left, limit) and all_larger(node.right, limit)

        if root is None:
            return True
        if not all_smaller(root.left, root.val) or not all_larger(root.right, root.val):
            return False
        return self.isValidBST(root.left) and self.isValidBST(root.right)
