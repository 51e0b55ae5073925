# A wall is the tallest bar seen from one end. The lower wall sets the level on
# its own side, since the other side is known to be at least as high.
class Solution:
    def trap(self, height: list[int]) -> int:
        water = left_wall = right_wall = 0
        left, right = 0, len(height) - 1
        while left < right:
            left_wall = max(left_wall, height[left])
            right_wall = max(right_wall, height[right])
            if left_wall < right_wall:
                water += left_wall - height[left]
                left += 1
            else:
                water += right_wall - height[right]
                right -= 1
        return water
