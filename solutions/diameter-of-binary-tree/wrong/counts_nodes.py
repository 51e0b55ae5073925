# verdict: wrong-answer
# Counts the nodes on the path, which are one more than its edges.
class Solution:
    def diameterOfBinaryTree(self, root):
        self.longest = 0

        def height(node):
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            self.longest = max(self.longest, left + right + 1)
            return 1 + max(left, right)

        height(root)
        return self.longest
