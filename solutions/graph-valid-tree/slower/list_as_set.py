# Each `in` scans the list of the nodes that have been reached.
class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        reached = [0]
        for node in reached:
            for other in neighbours[node]:
                if other not in reached:
                    reached.append(other)
        return len(reached) == n == len(edges) + 1
