# verdict: wrong-answer
# Looks for a cycle, but never asks whether the graph is in one piece.
class Solution:
    def validTree(self, n, edges):
        parent = list(range(n))

        def root(node):
            return node if parent[node] == node else root(parent[node])

        for a, b in edges:
            if root(a) == root(b):
                return False
            parent[root(a)] = root(b)
        return True
