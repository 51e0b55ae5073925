# Each + copies all the values below the node.
from typing import Optional


class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        def values(node: Optional[TreeNode]) -> list[int]:
            return values(node.left) + [node.val] + values(node.right) if node else []

        return values(root)[k - 1]
