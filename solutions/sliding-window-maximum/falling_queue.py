# A number is of no more use once one as large comes after it. The rest fall
# from front to back, so the front is the largest of the window.
from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        candidates: deque[int] = deque()  # indices
        largest = []
        for right, number in enumerate(nums):
            while candidates and nums[candidates[-1]] <= number:
                candidates.pop()
            candidates.append(right)
            if candidates[0] == right - k:
                candidates.popleft()
            if right >= k - 1:
                largest.append(nums[candidates[0]])
        return largest
