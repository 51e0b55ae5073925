# verdict: wrong-answer
# Compares the longest and the shortest way down the whole tree, which may differ by more than 1 in
# a balanced one.
class Solution:
    def isBalanced(self, root):
        def depth(node, pick):
            return 1 + pick(depth(node.left, pick), depth(node.right, pick)) if node else 0

        return depth(root, max) - depth(root, min) <= 1
