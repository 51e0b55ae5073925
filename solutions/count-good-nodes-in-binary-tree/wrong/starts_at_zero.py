# verdict: wrong-answer
# Starts the largest value at 0, so no negative node is ever good.
class Solution:
    def goodNodes(self, root):
        def count(node, largest):
            if not node:
                return 0
            below = max(largest, node.val)
            return (node.val >= largest) + count(node.left, below) + count(node.right, below)

        return count(root, 0)
