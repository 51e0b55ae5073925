# verdict: wrong-answer
# Looks for one tree's preorder values within the other's, which says nothing of shape or of what
# hangs below.
class Solution:
    def isSubtree(self, root, subRoot):
        def text(node):
            return f"({node.val}){text(node.left)}{text(node.right)}" if node else ""

        return text(subRoot) in text(root)
