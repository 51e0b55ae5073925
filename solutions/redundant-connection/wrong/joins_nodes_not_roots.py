# verdict: wrong-answer
# Re-parents the edge's end, and not its root, which tears it out of its old group.
class Solution:
    def findRedundantConnection(self, edges):
        parent = list(range(len(edges) + 1))

        def root(node):
            return node if parent[node] == node else root(parent[node])

        for a, b in edges:
            if root(a) == root(b):
                return [a, b]
            parent[b] = root(a)
        return []
