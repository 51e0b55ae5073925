# The searches for the two values take the same way, until a node lies between
# them or is one of them.
from typing import Optional


class Solution:
    def lowestCommonAncestor(
        self, root: Optional[TreeNode], p: TreeNode, q: TreeNode
    ) -> Optional[TreeNode]:
        low, high = sorted((p.val, q.val))
        while root and not low <= root.val <= high:
            root = root.left if high < root.val else root.right
        return root
