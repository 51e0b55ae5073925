# With neither rank nor compression, the way to a root grows with every union.
class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))

        def root(node: int) -> int:
            while parent[node] != node:
                node = parent[node]
            return node

        for a, b in edges:
            parent[root(a)] = root(b)
        return sum(parent[node] == node for node in range(n))
