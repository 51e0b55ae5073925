# The walk starts from the root again for every level.
from typing import Optional


class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> list[list[int]]:
        def collect(node: Optional[TreeNode], depth: int, values: list[int]) -> None:
            if node and depth == 0:
                values.append(node.val)
            elif node:
                collect(node.left, depth - 1, values)
                collect(node.right, depth - 1, values)

        levels: list[list[int]] = [[] for _ in range(self.height(root))]
        for depth, values in enumerate(levels):
            collect(root, depth, values)
        return levels

    def height(self, node: Optional[TreeNode]) -> int:
        return 1 + max(self.height(node.left), self.height(node.right)) if node else 0
