# The stack holds the ancestors that are still to be counted, with the smallest
# on top. So the kth node to be popped is the answer.
from typing import Optional


class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        stack: list[TreeNode] = []
        node = root
        while True:
            while node:
                stack.append(node)
                node = node.left
            smallest = stack.pop()
            k -= 1
            if k == 0:
                return smallest.val
            node = smallest.right
