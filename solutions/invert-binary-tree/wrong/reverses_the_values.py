# verdict: wrong-answer
# Reverses the values of each level and leaves the nodes in place, though the shape must be mirrored
# too.
class Solution:
    def invertTree(self, root):
        level = [root] if root else []
        while level:
            for node, value in zip(level, [node.val for node in reversed(level)]):
                node.val = value
            level = [child for node in level for child in (node.left, node.right) if child]
        return root
