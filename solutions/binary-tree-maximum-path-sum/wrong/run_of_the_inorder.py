# verdict: wrong-answer
# Takes the best stretch of the values in order, though neighbours in that order need not be joined.
class Solution:
    def maxPathSum(self, root):
        values = []

        def walk(node):
            if node:
                walk(node.left)
                values.append(node.val)
                walk(node.right)

        walk(root)
        return max(accumulate(values, lambda run, value: max(run, 0) + value))
