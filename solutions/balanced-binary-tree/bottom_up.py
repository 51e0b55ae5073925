# One recursion does both jobs. It gives the height of a balanced subtree, and
# otherwise a mark that every ancestor passes on.
from typing import Optional


class Solution:
    def isBalanced(self, root: Optional[TreeNode]) -> bool:
        unbalanced = -1

        def height(node: Optional[TreeNode]) -> int:
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            if unbalanced in (left, right) or abs(left - right) > 1:
                return unbalanced
            return 1 + max(left, right)

        return height(root) != unbalanced
