# A search marks one whole component. So each node that no earlier search has
# marked is the first of a new one.
class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)

        seen = [False] * n
        components = 0
        for first in range(n):
            if seen[first]:
                continue
            components += 1
            seen[first] = True
            stack = [first]
            while stack:
                for other in neighbours[stack.pop()]:
                    if not seen[other]:
                        seen[other] = True
                        stack.append(other)
        return components
