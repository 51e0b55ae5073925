# The edge that completes the cycle is the first whose ends are already
# connected. Find that out with a search.
class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        neighbours: list[list[int]] = [[] for _ in range(len(edges) + 1)]

        def reached_from(start: int) -> set[int]:
            reached, stack = {start}, [start]
            while stack:
                for other in neighbours[stack.pop()]:
                    if other not in reached:
                        reached.add(other)
                        stack.append(other)
            return reached

        for a, b in edges:
            if b in reached_from(a):
                return [a, b]
            neighbours[a].append(b)
            neighbours[b].append(a)
        return []  # not reached: there is always a cycle
