# verdict: wrong-answer
# Compares how many nodes the two subtrees have, and not how high they are.
class Solution:
    def isBalanced(self, root):
        def size(node):
            if not node:
                return 0
            left, right = size(node.left), size(node.right)
            return -1 if min(left, right) < 0 or abs(left - right) > 1 else 1 + left + right

        return size(root) >= 0
