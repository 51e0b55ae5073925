# verdict: wrong-answer
# Lets a path go down both sides of a node and also up to its parent, which is no longer a path.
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
