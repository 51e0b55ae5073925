# verdict: wrong-answer
# Swaps the two subtrees of the root, and leaves the inside of each as it was.
class Solution:
    def invertTree(self, root):
        if root:
            root.left, root.right = root.right, root.left
        return root
