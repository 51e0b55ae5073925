# verdict: wrong-answer
# Wants all leaves within one level of each other, though the rule is about the two subtrees of each
# node.
class Solution:
    def isBalanced(self, root):
        depths, stack = [], [(root, 1)] if root else []
        while stack:
            node, depth = stack.pop()
            if not node.left and not node.right:
                depths.append(depth)
            stack += [(child, depth + 1) for child in (node.left, node.right) if child]
        return not depths or max(depths) - min(depths) <= 1
