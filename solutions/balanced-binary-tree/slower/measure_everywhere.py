# Heights are measured afresh at every node, even once the answer is known.
from typing import Optional


class Solution:
    def isBalanced(self, root: Optional[TreeNode]) -> bool:
        if root is None:
            return True
        left, right = self.isBalanced(root.left), self.isBalanced(root.right)
        gap = abs(self.height(root.left) - self.height(root.right))
        return left and right and gap <= 1

    def height(self, node: Optional[TreeNode]) -> int:
        return 1 + max(self.height(node.left), self.height(node.right)) if node else 0
