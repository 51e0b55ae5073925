# verdict: wrong-answer
# Takes the two tallest walls, though lower ones that stand farther apart may hold more.
class Solution:
    def maxArea(self, height):
        a, b = sorted(range(len(height)), key=lambda at: -height[at])[:2]
        return abs(a - b) * height[b]
