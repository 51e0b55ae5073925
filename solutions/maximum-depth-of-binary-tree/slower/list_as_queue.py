# Each pop(0) moves the rest of the queue, which holds a whole level.
from typing import Optional


class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        depth = 0
        waiting = [root] if root else []
        while waiting:
            depth += 1
            for _ in range(len(waiting)):
                node = waiting.pop(0)
                if node.left:
                    waiting.append(node.left)
                if node.right:
                    waiting.append(node.right)
        return depth
