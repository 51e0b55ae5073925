# verdict: wrong-answer
# Takes any n - 1 edges for a tree, though they may form a cycle and leave a node out.
class Solution:
    def validTree(self, n, edges):
        return len(edges) == n - 1
