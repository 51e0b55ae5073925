# Each pop(0) moves the rest of the queue, which holds a whole level.
from typing import Optional


class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        waiting = [root]
        while waiting:
            node = waiting.pop(0)
            if node:
                node.left, node.right = node.right, node.left
                waiting += [node.left, node.right]
        return root
