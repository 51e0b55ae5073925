# verdict: wrong-answer
# Walks down the right edge, and misses a left subtree that goes deeper.
class Solution:
    def rightSideView(self, root):
        view = []
        while root:
            view.append(root.val)
            root = root.right or root.left
        return view
