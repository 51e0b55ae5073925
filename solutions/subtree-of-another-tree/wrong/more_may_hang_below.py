# verdict: wrong-answer
# Accepts a match that has more nodes below it, though a subtree includes everything below its top.
class Solution:
    def isSubtree(self, root, subRoot):
        def covers(a, b):
            if not a or not b:
                return not b
            return a.val == b.val and covers(a.left, b.left) and covers(a.right, b.right)

        if not root:
            return False
        return (
            covers(root, subRoot)
            or self.isSubtree(root.left, subRoot)
            or self.isSubtree(root.right, subRoot)
        )
