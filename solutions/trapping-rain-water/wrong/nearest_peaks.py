# verdict: wrong-answer
# Takes the nearest peak on each side for the wall, though it may be under water.
class Solution:
    def trap(self, height):
        left, right = height[:], height[:]
        for i in range(1, len(height)):
            if height[i - 1] >= height[i]:
                left[i] = left[i - 1]
        for i in reversed(range(len(height) - 1)):
            if height[i + 1] >= height[i]:
                right[i] = right[i + 1]
        return sum(min(a, b) - bar for a, b, bar in zip(left, right, height))
