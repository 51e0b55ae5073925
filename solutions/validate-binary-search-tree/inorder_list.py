# A tree is a search tree exactly if its values rise from left to right.
from typing import Optional


class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        values: list[int] = []

        def visit(node: Optional[TreeNode]) -> None:
            if node:
                visit(node.left)
                values.append(node.val)
                visit(node.right)

        visit(root)
        return all(one < after for one, after in zip(values, values[1:]))
