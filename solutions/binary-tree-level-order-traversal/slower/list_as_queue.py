# Each pop(0) moves the rest of the queue, which holds a whole level.
from typing import Optional


class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> list[list[int]]:
        levels = []
        waiting = [root] if root else []
        while waiting:
            values = []
            for _ in range(len(waiting)):
                node = waiting.pop(0)
                values.append(node.val)
                if node.left:
                    waiting.append(node.left)
                if node.right:
                    waiting.append(node.right)
            levels.append(values)
        return levels
