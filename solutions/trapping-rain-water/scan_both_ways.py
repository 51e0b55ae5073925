# Water above a bar rises to the lower of the tallest bars on its two sides.
# The bar counts on both, so the depth is never negative.
class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        for index, bar in enumerate(height):
            left_wall = right_wall = bar
            for other in range(index):
                left_wall = max(left_wall, height[other])
            for other in range(index + 1, len(height)):
                right_wall = max(right_wall, height[other])
            water += min(left_wall, right_wall) - bar
        return water
