# The heights on the stack rise. A popped bar's rectangle lies between the bar
# below it on the stack and the bar that pops it.
class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising: list[int] = []  # indices
        largest = 0
        for right in range(len(heights) + 1):
            # A bar of height 0 after the last pops all that are left.
            height = heights[right] if right < len(heights) else 0
            while rising and heights[rising[-1]] >= height:
                popped = heights[rising.pop()]
                left = rising[-1] + 1 if rising else 0
                largest = max(largest, popped * (right - left))
            rising.append(right)
        return largest
