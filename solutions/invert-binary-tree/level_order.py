# Every node has its children swapped once, and the order does not matter.
from collections import deque
from typing import Optional


class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        waiting = deque([root])
        while waiting:
            node = waiting.popleft()
            if node:
                node.left, node.right = node.right, node.left
                waiting.extend((node.left, node.right))
        return root
