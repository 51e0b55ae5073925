# One group must make half of the total. Take or leave each number, and
# remember the answer for each index and what is left to make.
from functools import cache


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        @cache
        def can_make(left: int, start: int) -> bool:
            if left == 0:
                return True
            if left < 0 or start == len(nums):
                return False
            after = start + 1
            return can_make(left - nums[start], after) or can_make(left, after)

        total = sum(nums)
        return total % 2 == 0 and can_make(total // 2, 0)
