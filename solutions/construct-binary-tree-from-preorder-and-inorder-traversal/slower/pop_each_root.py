# Each pop(0) moves the rest of preorder.
from typing import Optional


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
        places = {value: place for place, value in enumerate(inorder)}

        def build(start: int, end: int) -> Optional[TreeNode]:
            if start == end:
                return None
            value = preorder.pop(0)
            return TreeNode(value, build(start, places[value]), build(places[value] + 1, end))

        return build(0, len(inorder))
