# The definition, as it stands: compare each node with every value above it.
from typing import Optional


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        path: list[int] = []

        def count(node: Optional[TreeNode]) -> int:
            if node is None:
                return 0
            good = int(all(above <= node.val for above in path))
            path.append(node.val)
            good += count(node.left) + count(node.right)
            path.pop()
            return good

        return count(root)
