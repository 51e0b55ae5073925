# The heap holds the k most frequent values so far, with the rarest on top.
from collections import Counter
from heapq import heappop, heappush


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        best: list[tuple[int, int]] = []
        for value, count in Counter(nums).items():
            heappush(best, (count, value))
            if len(best) > k:
                heappop(best)
        return [value for _, value in best]
