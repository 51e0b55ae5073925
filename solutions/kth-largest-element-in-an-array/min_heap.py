# The heap holds the k largest numbers so far, with the smallest on top.
from heapq import heappop, heappush


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        largest: list[int] = []
        for num in nums:
            heappush(largest, num)
            if len(largest) > k:
                heappop(largest)
        return largest[0]
