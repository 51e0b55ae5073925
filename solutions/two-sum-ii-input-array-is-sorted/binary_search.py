# The list is sorted, so a value's partner can be found by halving. Searching
# only after the value keeps it from finding itself.
from bisect import bisect_left


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for first, value in enumerate(numbers):
            partner = target - value
            second = bisect_left(numbers, partner, first + 1)
            if second < len(numbers) and numbers[second] == partner:
                return [first + 1, second + 1]
        return []
