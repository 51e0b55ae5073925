# verdict: wrong-answer
# Takes it for granted that the best path passes through the root.
class Solution:
    def maxPathSum(self, root):
        def gain(node):
            return max(0, node.val + max(gain(node.left), gain(node.right))) if node else 0

        return gain(root.left) + root.val + gain(root.right)
