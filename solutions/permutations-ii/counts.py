# Choose a value for each place, not a position in nums. Equal numbers are
# then a single choice, and no permutation is built twice.
from collections import Counter


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        left = Counter(nums)  # the unused copies of each value
        order: list[int] = []
        found: list[list[int]] = []

        def arrange() -> None:
            if len(order) == len(nums):
                found.append(order.copy())
                return
            for value, copies in left.items():
                if copies == 0:
                    continue
                left[value] = copies - 1
                order.append(value)
                arrange()
                order.pop()
                left[value] = copies

        arrange()
        return found
