# Read from left to right, a search tree is already sorted.
from typing import Optional


class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        values: list[int] = []

        def visit(node: Optional[TreeNode]) -> None:
            if node:
                visit(node.left)
                values.append(node.val)
                visit(node.right)

        visit(root)
        return values[k - 1]
