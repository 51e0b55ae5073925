# Both trees are walked level by level, in step. Missing children are queued
# too, so that the shapes are compared.
from collections import deque
from typing import Optional


class Solution:
    def isSameTree(self, p: Optional[TreeNode], q: Optional[TreeNode]) -> bool:
        pairs = deque([(p, q)])
        while pairs:
            one, other = pairs.popleft()
            if one is None and other is None:
                continue
            if one is None or other is None or one.val != other.val:
                return False
            pairs.append((one.left, other.left))
            pairs.append((one.right, other.right))
        return True
