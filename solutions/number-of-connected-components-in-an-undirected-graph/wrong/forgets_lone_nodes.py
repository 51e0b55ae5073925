# verdict: wrong-answer
# Counts only the components that have an edge, though a node with none is one too.
class Solution:
    def countComponents(self, n, edges):
        parent = list(range(n))

        def root(node):
            if parent[node] != node:
                parent[node] = root(parent[node])
            return parent[node]

        for a, b in edges:
            parent[root(a)] = root(b)
        return len({root(a) for a, _ in edges})
