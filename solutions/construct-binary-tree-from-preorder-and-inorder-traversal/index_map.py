# A subtree is a range of inorder, from start up to but not including end.
# Preorder gives the roots in just the order in which they are needed, and a
# map says where each one cuts its range.
from typing import Optional


class Solution:
    def buildTree(
        self,
        preorder: list[int],
        inorder: list[int],
    ) -> Optional[TreeNode]:
        places = {value: place for place, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(start: int, end: int) -> Optional[TreeNode]:
            if start == end:
                return None
            node = TreeNode(next(roots))
            middle = places[node.val]
            node.left = build(start, middle)
            node.right = build(middle + 1, end)
            return node

        return build(0, len(inorder))
