# Two trees are the same if both are empty, or if their roots are equal and
# their subtrees are the same on each side.
from typing import Optional


class Solution:
    def isSameTree(self, p: Optional[TreeNode], q: Optional[TreeNode]) -> bool:
        if p is None or q is None:
            return p is None and q is None
        return (
            p.val == q.val  # first, so that a difference ends the walk
            and self.isSameTree(p.left, q.left)
            and self.isSameTree(p.right, q.right)
        )
