# The search for a node passes all its ancestors, from the root down. The
# answer is the last node that both searches pass.
from typing import Optional


class Solution:
    def lowestCommonAncestor(
        self, root: Optional[TreeNode], p: TreeNode, q: TreeNode
    ) -> Optional[TreeNode]:
        to_p, to_q = path(root, p), path(root, q)
        shared = 0
        while shared < min(len(to_p), len(to_q)) and to_p[shared] is to_q[shared]:
            shared += 1
        return to_p[shared - 1]


def path(node: Optional[TreeNode], goal: TreeNode) -> list[TreeNode]:
    nodes = []
    while node and node is not goal:
        nodes.append(node)
        node = node.left if goal.val < node.val else node.right
    nodes.append(goal)
    return nodes
