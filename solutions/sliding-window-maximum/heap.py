# A heap gives the largest. A number that has left the window does no harm
# until it is on top, so it is removed only then.
from heapq import heappop, heappush


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        heap: list[tuple[int, int]] = []  # each number negated, with its index
        largest = []
        for right, number in enumerate(nums):
            heappush(heap, (-number, right))
            while heap[0][1] <= right - k:
                heappop(heap)
            if right >= k - 1:
                largest.append(-heap[0][0])
        return largest
