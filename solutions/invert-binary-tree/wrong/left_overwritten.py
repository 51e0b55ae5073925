# verdict: wrong-answer
# Assigns the left subtree before it has been read, so both sides get the same one.
class Solution:
    def invertTree(self, root):
        if root:
            root.left = self.invertTree(root.right)
            root.right = self.invertTree(root.left)
        return root
