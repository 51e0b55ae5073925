# Rob a house and go on from two along, or skip it and go on from the next. The
# best from each house is remembered.
from functools import cache


class Solution:
    def rob(self, nums: list[int]) -> int:
        @cache
        def best_from(house: int) -> int:
            if house >= len(nums):
                return 0
            return max(best_from(house + 1), nums[house] + best_from(house + 2))

        return best_from(0)
