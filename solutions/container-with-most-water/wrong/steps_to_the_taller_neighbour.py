# verdict: wrong-answer
# Moves the pointer whose next wall is taller, which may drop a wall of the best pair.
class Solution:
    def maxArea(self, height):
        most, left, right = 0, 0, len(height) - 1
        while left < right:
            most = max(most, (right - left) * min(height[left], height[right]))
            if height[left + 1] > height[right - 1]:
                left += 1
            else:
                right -= 1
        return most
