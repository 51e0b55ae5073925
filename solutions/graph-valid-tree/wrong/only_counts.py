# verdict: wrong-answer
# Trusts n - 1 edges that touch every node, though they may be a cycle and a separate piece.
class Solution:
    def validTree(self, n, edges):
        touched = {node for edge in edges for node in edge}
        return len(edges) == n - 1 and (n == 1 or len(touched) == n)
