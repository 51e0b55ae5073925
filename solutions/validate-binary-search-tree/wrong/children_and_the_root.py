# verdict: wrong-answer
# Compares a node with its parent and with the root, though every ancestor between sets a bound too.
class Solution:
    def isValidBST(self, root):
        def holds(node, low, high):
            if not node:
                return True
            if not low < node.val < high:
                return False
            if node.left and node.left.val >= node.val or node.right and node.right.val <= node.val:
                return False
            return holds(node.left, low, high) and holds(node.right, low, high)

        return holds(root.left, -inf, root.val) and holds(root.right, root.val, inf)
