# The search is by halves, but `min` and `index` read the whole list before it.
from bisect import bisect_left


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        drop = nums.index(min(nums))
        low, high = (drop, len(nums)) if target <= nums[-1] else (0, drop)
        at = bisect_left(nums, target, low, high)
        return at if at < high and nums[at] == target else -1
