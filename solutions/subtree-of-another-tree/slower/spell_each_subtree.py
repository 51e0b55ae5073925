# Every subtree is written out in full, however small subRoot is.
from typing import Optional


class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        def spelling(top: Optional[TreeNode]) -> list[Optional[int]]:
            places = [top]
            for node in places:
                if node:
                    places += [node.left, node.right]
            return [node.val if node else None for node in places]

        wanted = spelling(subRoot)

        def search(node: Optional[TreeNode]) -> bool:
            if node is None:
                return False
            return spelling(node) == wanted or search(node.left) or search(node.right)

        return search(root)
