# verdict: wrong-answer
# Searches for one text in the other, where 7 matches the end of 37.
class Solution:
    def isSubtree(self, root, subRoot):
        def text(node):
            return f"{node.val},{text(node.left)},{text(node.right)}" if node else "#"

        return text(subRoot) in text(root)
