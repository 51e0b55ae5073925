# Of all the values above a node only the largest matters, so each call hands
# that one down to its children.
from typing import Optional


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node: Optional[TreeNode], largest: int) -> int:
            if node is None:
                return 0
            good = 1 if node.val >= largest else 0
            largest = max(largest, node.val)
            return good + count(node.left, largest) + count(node.right, largest)

        return count(root, root.val)
