# verdict: wrong-answer
# Compares the values in order, which trees of different shapes can share.
class Solution:
    def isSameTree(self, p, q):
        def values(node):
            return values(node.left) + [node.val] + values(node.right) if node else []

        return values(p) == values(q)
