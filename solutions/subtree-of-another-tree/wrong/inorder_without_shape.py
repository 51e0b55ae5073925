# verdict: wrong-answer
# Looks for one tree's inorder values within the other's, which says nothing of shape or of what
# hangs below.
class Solution:
    def isSubtree(self, root, subRoot):
        def text(node):
            return f"{text(node.left)}({node.val}){text(node.right)}" if node else ""

        return text(subRoot) in text(root)
