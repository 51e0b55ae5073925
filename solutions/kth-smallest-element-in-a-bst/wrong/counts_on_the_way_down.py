# verdict: wrong-answer
# Lists a node before its left subtree, so the values are not in order.
class Solution:
    def kthSmallest(self, root, k):
        values, stack = [], [root]
        while stack:
            node = stack.pop()
            if node:
                values.append(node.val)
                stack += [node.right, node.left]
        return values[k - 1]
