# Take the queries in rising order. A heap holds the intervals that have begun,
# smallest on top, and one that has ended is dropped when it comes to the top.
from heapq import heappop, heappush


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        coming = sorted(intervals, reverse=True)  # the next to begin is last
        begun: list[tuple[int, int]] = []  # each size, with its right end
        sizes = [-1] * len(queries)
        for at, query in sorted(enumerate(queries), key=lambda pair: pair[1]):
            while coming and coming[-1][0] <= query:
                left, right = coming.pop()
                heappush(begun, (right - left + 1, right))
            while begun and begun[0][1] < query:
                heappop(begun)
            if begun:
                sizes[at] = begun[0][0]
        return sizes
