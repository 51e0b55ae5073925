# verdict: wrong-answer
# Makes one new node, whose neighbours are the old ones.
class Solution:
    def cloneGraph(self, node):
        return node and Node(node.val, list(node.neighbors))
