# Search each window for its largest number.
class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        starts = range(len(nums) - k + 1)
        return [max(nums[start : start + k]) for start in starts]
