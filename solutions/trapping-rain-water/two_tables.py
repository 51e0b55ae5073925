# Running maxima give the tallest bar up to each index, and from it onwards.
# The water there rises to the lower of the two.
from itertools import accumulate


class Solution:
    def trap(self, height: list[int]) -> int:
        left_walls = list(accumulate(height, max))
        right_walls = list(accumulate(reversed(height), max))[::-1]
        water = 0
        for bar, left_wall, right_wall in zip(height, left_walls, right_walls):
            water += min(left_wall, right_wall) - bar
        return water
