# `max` and `remove` read the list, k times.
class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        for _ in range(k - 1):
            nums.remove(max(nums))
        return max(nums)
