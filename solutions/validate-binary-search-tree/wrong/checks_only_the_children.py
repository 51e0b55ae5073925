# verdict: wrong-answer
# Compares a node with its children, and not with the rest of its subtrees.
class Solution:
    def isValidBST(self, root):
        if not root:
            return True
        if root.left and root.left.val >= root.val:
            return False
        if root.right and root.right.val <= root.val:
            return False
        return self.isValidBST(root.left) and self.isValidBST(root.right)
