# verdict: wrong-answer
# Compares the values in preorder, with no marks for missing children.
class Solution:
    def isSameTree(self, p, q):
        def values(node):
            return [node.val] + values(node.left) + values(node.right) if node else []

        return values(p) == values(q)
