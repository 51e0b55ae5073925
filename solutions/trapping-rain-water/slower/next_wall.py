# From each wall, the search for the next one may read all the bars that are left.
class Solution:
    def trap(self, height: list[int]) -> int:
        water = left = 0
        while left < len(height) - 1:
            right = left + 1
            for at in range(left + 1, len(height)):
                if height[at] > height[right]:
                    right = at
                if height[at] >= height[left]:
                    break
            level = min(height[left], height[right])
            water += sum(level - bar for bar in height[left + 1 : right])
            left = right
        return water
