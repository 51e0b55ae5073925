# `pop(0)` moves the whole queue, which is as long as the window if the numbers fall.
class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        queue: list[int] = []
        largest = []
        for at, value in enumerate(nums):
            while queue and nums[queue[-1]] < value:
                queue.pop()
            queue.append(at)
            if queue[0] == at - k:
                queue.pop(0)
            if at >= k - 1:
                largest.append(nums[queue[0]])
        return largest
