# The heap holds the k closest points so far. The farthest of them is on top,
# ready to be dropped. Squared distances compare as the distances do.
from heapq import heappop, heappush


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        closest: list[tuple[int, int, int]] = []
        for x, y in points:
            heappush(closest, (-(x * x + y * y), x, y))  # negated: a max-heap
            if len(closest) > k:
                heappop(closest)
        return [[x, y] for _, x, y in closest]
