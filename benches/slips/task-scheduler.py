import heapq
from collections import Counter, deque


class Solution:
    def leastInterval(self, tasks, n):
        ready = [-c for c in Counter(tasks).values()]
        heapq.heapify(ready)
        cooling = deque()
        clock = 0
        while ready or cooling:
            clock += 1
            if ready:
                left = heapq.heappop(ready) - 1
                if left != 0:
                    cooling.append((left, clock + n))
            if cooling and cooling[0][1] == clock:
                heapq.heappush(ready, cooling.popleft()[0])
        return clock
