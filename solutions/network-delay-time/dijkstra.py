# Arrivals leave the heap in order of time. So a node's first is its earliest,
# and the last node to have a first one gives the answer.
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
        for source, target, delay in times:
            links[source].append((target, delay))

        heard: set[int] = set()
        arrivals = [(0, k)]
        while arrivals:
            time, node = heappop(arrivals)
            if node in heard:
                continue
            heard.add(node)
            if len(heard) == n:
                return time
            for target, delay in links[node]:
                heappush(arrivals, (time + delay, target))
        return -1
