# verdict: wrong-answer
# Looks no further below a node that is not good, though a larger value there may be good again.
class Solution:
    def goodNodes(self, root):
        children = [child for child in (root.left, root.right) if child]
        return 1 + sum(self.goodNodes(child) for child in children if child.val >= root.val)
