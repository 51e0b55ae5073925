# verdict: wrong-answer
# Takes the first or the last wall for one side, though both may lie inside.
class Solution:
    def maxArea(self, height):
        ends = 0, len(height) - 1
        return max(
            abs(at - end) * min(wall, height[end]) for end in ends for at, wall in enumerate(height)
        )
