# verdict: wrong-answer
# Extends a path down both sides of its top node even at a loss, though it may stop anywhere.
class Solution:
    def maxPathSum(self, root):
        sums = []

        def down(node):
            if not node:
                return 0
            left, right = down(node.left), down(node.right)
            sums.append(left + node.val + right)
            return node.val + max(left, right)

        down(root)
        return max(sums)
