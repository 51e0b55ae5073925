# verdict: wrong-answer
# Notes the depth of every leaf, without comparing it with the deepest so far.
class Solution:
    def maxDepth(self, root):
        stack, deepest = [(root, 1)] if root else [], 0
        while stack:
            node, depth = stack.pop()
            if not node.left and not node.right:
                deepest = depth
            stack.extend((child, depth + 1) for child in (node.left, node.right) if child)
        return deepest
