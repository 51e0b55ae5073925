# At the start of each round the queue holds exactly one level. Taking those
# nodes, and adding their children, leaves the next.
from collections import deque
from typing import Optional


class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> list[list[int]]:
        levels = []
        waiting = deque([root] if root else [])
        while waiting:
            values = []
            for _ in range(len(waiting)):
                node = waiting.popleft()
                values.append(node.val)
                if node.left:
                    waiting.append(node.left)
                if node.right:
                    waiting.append(node.right)
            levels.append(values)
        return levels
