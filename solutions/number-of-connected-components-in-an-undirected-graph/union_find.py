# Every node starts as a component. An edge between two different ones makes
# them one.
class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))

        def root(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]  # halves the path
                node = parent[node]
            return node

        components = n
        for a, b in edges:
            one, other = root(a), root(b)
            if one != other:
                parent[one] = other
                components -= 1
        return components
