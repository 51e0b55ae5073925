# verdict: wrong-answer
# Compares each node with the root alone, and not with the nodes between them.
class Solution:
    def goodNodes(self, root):
        def count(node):
            return (node.val >= root.val) + count(node.left) + count(node.right) if node else 0

        return count(root)
