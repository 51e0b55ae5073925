# Robbing the first house rules out the second and the last. Whether it is
# robbed or skipped, what is left is a straight row.
from functools import cache


class Solution:
    def rob(self, nums: list[int]) -> int:
        @cache
        def best(house: int, end: int) -> int:
            if house >= end:
                return 0
            return max(best(house + 1, end), nums[house] + best(house + 2, end))

        return max(nums[0] + best(2, len(nums) - 1), best(1, len(nums)))
