# With neither rank nor compression, the way to a root grows with every union.
class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))

        def root(node: int) -> int:
            while parent[node] != node:
                node = parent[node]
            return node

        for a, b in edges:
            one, other = root(a), root(b)
            if one == other:
                return [a, b]
            parent[other] = one
        return []
