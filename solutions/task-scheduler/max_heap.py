# Run the ready letter that has most tasks left. It then waits in a queue,
# which letters leave in the order that they joined.
from collections import Counter, deque
from heapq import heapify, heappop, heappush


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        ready = [-count for count in Counter(tasks).values()]  # a max-heap
        heapify(ready)
        waiting: deque[tuple[int, int]] = deque()  # end of the wait, tasks left
        steps = 0
        while ready or waiting:
            if not ready:
                steps = waiting[0][0]
            if waiting and waiting[0][0] == steps:
                heappush(ready, -waiting.popleft()[1])
            left = -heappop(ready) - 1
            steps += 1
            if left > 0:
                waiting.append((steps + n, left))
        return steps
