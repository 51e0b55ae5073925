# verdict: wrong-answer
# Keeps one largest value for the whole walk, so a node is held against branches that are not above
# it.
class Solution:
    def goodNodes(self, root):
        good, largest, stack = 0, root.val, [root]
        while stack:
            node = stack.pop()
            if node:
                good += node.val >= largest
                largest = max(largest, node.val)
                stack += [node.right, node.left]
        return good
