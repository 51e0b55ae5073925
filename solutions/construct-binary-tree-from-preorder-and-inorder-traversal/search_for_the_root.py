# A subtree is a range inorder[start:end], and its root is the next value of
# preorder. A scan of the range finds where that root cuts it.
from typing import Optional


class Solution:
    def buildTree(
        self,
        preorder: list[int],
        inorder: list[int],
    ) -> Optional[TreeNode]:
        roots = iter(preorder)

        def build(start: int, end: int) -> Optional[TreeNode]:
            if start == end:
                return None
            node = TreeNode(next(roots))
            middle = inorder.index(node.val, start, end)
            node.left = build(start, middle)
            node.right = build(middle + 1, end)
            return node

        return build(0, len(inorder))
