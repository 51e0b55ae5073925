# The cycle's last edge is the first whose ends are already in one group. Each
# group is a tree of parents, and is known by its root.
class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))
        size = [1] * len(parent)

        def root(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]  # halves the path
                node = parent[node]
            return node

        for a, b in edges:
            small, large = root(a), root(b)
            if small == large:
                return [a, b]
            if size[small] > size[large]:
                small, large = large, small
            parent[small] = large
            size[large] += size[small]
        return []  # not reached: there is always a cycle
