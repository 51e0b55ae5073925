# verdict: wrong-answer
# Follows only right children, though a left one shows wherever nothing stands to its right.
class Solution:
    def rightSideView(self, root):
        view = []
        while root:
            view.append(root.val)
            root = root.right
        return view
