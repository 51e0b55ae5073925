# Measure every container.
class Solution:
    def maxArea(self, height: list[int]) -> int:
        most = 0
        for left in range(len(height)):
            for right in range(left + 1, len(height)):
                depth = min(height[left], height[right])
                most = max(most, (right - left) * depth)
        return most
