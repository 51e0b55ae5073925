# After r rounds, every path of up to r links has been tried. No shortest path
# has more than n - 1.
from math import inf


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        arrival = dict.fromkeys(range(1, n + 1), inf)
        arrival[k] = 0
        for _ in range(n - 1):
            for source, target, delay in times:
                if arrival[source] + delay < arrival[target]:
                    arrival[target] = arrival[source] + delay
        latest = max(arrival.values())
        return -1 if latest == inf else int(latest)
