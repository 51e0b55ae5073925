# verdict: wrong-answer
# Counts the nodes level by level, which is not the order of their values.
class Solution:
    def kthSmallest(self, root, k):
        nodes = [root]
        for node in nodes:
            nodes += [child for child in (node.left, node.right) if child]
        return nodes[k - 1].val
