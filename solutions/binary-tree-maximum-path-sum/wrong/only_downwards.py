# verdict: wrong-answer
# Looks only at paths that run downwards, though a path may go up one side of a node and down the
# other.
class Solution:
    def maxPathSum(self, root):
        sums = []

        def down(node):
            if not node:
                return 0
            sums.append(node.val + max(0, down(node.left), down(node.right)))
            return sums[-1]

        down(root)
        return max(sums)
