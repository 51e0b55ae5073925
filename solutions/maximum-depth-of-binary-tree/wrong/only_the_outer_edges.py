# verdict: wrong-answer
# Measures only the leftmost and the rightmost way down, though the deepest leaf may lie between
# them.
class Solution:
    def maxDepth(self, root):
        depth, left, right = 0, root, root
        while left or right:
            depth, left, right = depth + 1, left and left.left, right and right.right
        return depth
