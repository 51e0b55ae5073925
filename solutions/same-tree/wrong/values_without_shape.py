# verdict: wrong-answer
# Compares the values in preorder, which trees of different shapes can share.
class Solution:
    def isSameTree(self, p, q):
        def values(node):
            return [node.val] + values(node.left) + values(node.right) if node else []

        return values(p) == values(q)
