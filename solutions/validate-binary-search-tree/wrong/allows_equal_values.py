# verdict: wrong-answer
# Accepts values that never fall from left to right, though an equal value breaks the rule.
class Solution:
    def isValidBST(self, root):
        def holds(node, low, high):
            if not node:
                return True
            if not low <= node.val <= high:
                return False
            return holds(node.left, low, node.val) and holds(node.right, node.val, high)

        return holds(root, -inf, inf)
