# Only a subtree with as many nodes as subRoot can be a copy of it. Such
# subtrees never overlap, so comparing all of them takes linear time.
from typing import Optional


class Solution:
    def isSubtree(
        self,
        root: Optional[TreeNode],
        subRoot: Optional[TreeNode],
    ) -> bool:
        wanted = self.size(subRoot)
        found = False

        def search(node: Optional[TreeNode]) -> int:  # gives the subtree's size
            nonlocal found
            if node is None:
                return 0
            count = 1 + search(node.left) + search(node.right)
            if count == wanted and self.same(node, subRoot):
                found = True
            return count

        search(root)
        return found

    def size(self, node: Optional[TreeNode]) -> int:
        return 1 + self.size(node.left) + self.size(node.right) if node else 0

    def same(self, one: Optional[TreeNode], other: Optional[TreeNode]) -> bool:
        if one is None or other is None:
            return one is None and other is None
        return (
            one.val == other.val
            and self.same(one.left, other.left)
            and self.same(one.right, other.right)
        )
