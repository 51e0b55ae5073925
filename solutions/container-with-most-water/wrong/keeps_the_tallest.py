# verdict: wrong-answer
# Takes the tallest wall for one side, though the best container may not use it.
class Solution:
    def maxArea(self, height):
        tallest = height.index(max(height))
        return max(abs(at - tallest) * wall for at, wall in enumerate(height))
