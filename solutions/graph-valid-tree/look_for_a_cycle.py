# In a tree, the only neighbour that a search has already seen is the one that
# it came from.
from typing import Optional


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen: set[int] = set()

        def has_cycle(node: int, parent: Optional[int]) -> bool:
            if node in seen:
                return True
            seen.add(node)
            for other in neighbours[node]:
                if other != parent and has_cycle(other, node):
                    return True
            return False

        return not has_cycle(0, None) and len(seen) == n
