# With each level listed from left to right, the node that is seen is its last.
from typing import Optional


class Solution:
    def rightSideView(self, root: Optional[TreeNode]) -> list[int]:
        view = []
        level = [root] if root else []
        while level:
            view.append(level[-1].val)
            below: list[TreeNode] = []
            for node in level:
                if node.left:
                    below.append(node.left)
                if node.right:
                    below.append(node.right)
            level = below
        return view
