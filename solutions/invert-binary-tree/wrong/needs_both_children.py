# verdict: wrong-answer
# Takes a node with one child for a leaf.
class Solution:
    def invertTree(self, root):
        if root and root.left and root.right:
            root.left, root.right = self.invertTree(root.right), self.invertTree(root.left)
        return root
