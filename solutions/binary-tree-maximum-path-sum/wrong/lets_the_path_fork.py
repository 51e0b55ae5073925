# verdict: wrong-answer
# Gives the parent both sides, so what it adds up is no longer a path.
class Solution:
    def maxPathSum(self, root):
        self.best = root.val

        def gain(node):
            if not node:
                return 0
            left, right = gain(node.left), gain(node.right)
            self.best = max(self.best, left + node.val + right)
            return max(0, node.val + left + right)

        gain(root)
        return self.best
