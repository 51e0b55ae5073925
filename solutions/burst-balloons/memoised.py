# The balloon that goes last in a stretch keeps its two sides apart, and then
# has the ends of the stretch as its neighbours.
from functools import cache


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        values = [1, *nums, 1]

        @cache
        def best(left: int, right: int) -> int:
            ends = values[left] * values[right]
            most = 0
            for last in range(left + 1, right):
                sides = best(left, last) + best(last, right)
                most = max(most, sides + ends * values[last])
            return most

        return best(0, len(values) - 1)
