# Each step down searches for both nodes again.
from typing import Optional


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def holds(node: Optional[TreeNode], value: int) -> bool:
            while node and node.val != value:
                node = node.left if value < node.val else node.right
            return node is not None

        for child in (root.left, root.right):
            if child and holds(child, p.val) and holds(child, q.val):
                return self.lowestCommonAncestor(child, p, q)
        return root
