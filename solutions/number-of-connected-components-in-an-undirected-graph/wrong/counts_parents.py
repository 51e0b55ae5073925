# verdict: wrong-answer
# Counts the different parents, though a parent need not be a root.
class Solution:
    def countComponents(self, n, edges):
        parent = list(range(n))

        def root(node):
            if parent[node] != node:
                parent[node] = root(parent[node])
            return parent[node]

        for a, b in edges:
            parent[root(a)] = root(b)
        return len(set(parent))
