# Each call copies both lists, but for one value.
from typing import Optional


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
        if not preorder:
            return None
        middle = inorder.index(preorder[0])
        left = self.buildTree(preorder[1 : middle + 1], inorder[:middle])
        right = self.buildTree(preorder[middle + 1 :], inorder[middle + 1 :])
        return TreeNode(preorder[0], left, right)
