# verdict: wrong-answer
# Fills only the pool between the two tallest bars, though there may be others outside it.
class Solution:
    def trap(self, height):
        if len(height) < 3:
            return 0
        a, b = sorted(range(len(height)), key=lambda at: -height[at])[:2]
        return sum(height[b] - bar for bar in height[min(a, b) + 1 : max(a, b)])
