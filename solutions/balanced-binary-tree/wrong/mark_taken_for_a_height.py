# verdict: wrong-answer
# Does not pass the -1 on, so a parent treats it as a height.
class Solution:
    def isBalanced(self, root):
        def height(node):
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            return -1 if abs(left - right) > 1 else 1 + max(left, right)

        return height(root) != -1
