# The shorter wall can do no better with a nearer partner: the container would
# be narrower, and no deeper. So measure the pair, and drop that wall.
class Solution:
    def maxArea(self, height: list[int]) -> int:
        most = 0
        left, right = 0, len(height) - 1
        while left < right:
            depth = min(height[left], height[right])
            most = max(most, (right - left) * depth)
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return most
