# verdict: wrong-answer
# Compares a node with its parent alone, though a larger value may stand higher up.
class Solution:
    def goodNodes(self, root):
        def count(node, above):
            if not node:
                return 0
            return (node.val >= above) + count(node.left, node.val) + count(node.right, node.val)

        return count(root, root.val)
