# verdict: wrong-answer
# Counts the walls of a container, and not the gaps between them.
class Solution:
    def maxArea(self, height):
        most, left, right = 0, 0, len(height) - 1
        while left < right:
            most = max(most, (right - left + 1) * min(height[left], height[right]))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return most
