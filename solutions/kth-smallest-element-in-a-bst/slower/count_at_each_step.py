# Each step down counts the left subtree afresh.
from typing import Optional


class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        def size(node: Optional[TreeNode]) -> int:
            return 1 + size(node.left) + size(node.right) if node else 0

        assert root is not None
        smaller = size(root.left)
        if k <= smaller:
            return self.kthSmallest(root.left, k)
        return root.val if k == smaller + 1 else self.kthSmallest(root.right, k - smaller - 1)
