# verdict: wrong-answer
# Starts the best sum at 0, which no path reaches if every value is negative.
class Solution:
    def maxPathSum(self, root):
        self.best = 0

        def gain(node):
            if not node:
                return 0
            left, right = gain(node.left), gain(node.right)
            self.best = max(self.best, left + node.val + right)
            return max(0, node.val + max(left, right))

        gain(root)
        return self.best
