# With no heap, each step scans all the nodes that are left.
from math import inf


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
        for source, target, delay in times:
            links[source].append((target, delay))
        waiting = dict.fromkeys(range(1, n + 1), inf)
        waiting[k] = time = 0.0
        while waiting:
            node = min(waiting, key=lambda node: waiting[node])
            time = waiting.pop(node)
            for target, delay in links[node]:
                if target in waiting:
                    waiting[target] = min(waiting[target], time + delay)
        return -1 if time == inf else int(time)
