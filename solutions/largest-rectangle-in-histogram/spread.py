# The best rectangle is as tall as one of its bars. Spread each bar both ways
# until a lower one is in the way.
class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        largest = 0
        for bar, height in enumerate(heights):
            left = right = bar
            while left > 0 and heights[left - 1] >= height:
                left -= 1
            while right + 1 < len(heights) and heights[right + 1] >= height:
                right += 1
            largest = max(largest, height * (right - left + 1))
        return largest
