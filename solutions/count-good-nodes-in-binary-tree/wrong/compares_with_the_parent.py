# verdict: wrong-answer
# Hands down the parent's value, and not the largest on the path.
class Solution:
    def goodNodes(self, root):
        def count(node, above):
            if not node:
                return 0
            return (node.val >= above) + count(node.left, node.val) + count(node.right, node.val)

        return count(root, root.val)
