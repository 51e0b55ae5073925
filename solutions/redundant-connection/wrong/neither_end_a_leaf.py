# verdict: wrong-answer
# Takes the last edge with no leaf at either end, though such an edge need not be on the cycle.
class Solution:
    def findRedundantConnection(self, edges):
        degree = Counter(node for edge in edges for node in edge)
        return next([a, b] for a, b in reversed(edges) if degree[a] > 1 and degree[b] > 1)
