# verdict: wrong-answer
# Starts each rectangle at its own bar, though it could spread left over taller ones.
class Solution:
    def largestRectangleArea(self, heights):
        rising, largest = [], 0
        for right, height in enumerate(heights + [0]):
            while rising and heights[rising[-1]] > height:
                bar = rising.pop()
                largest = max(largest, heights[bar] * (right - bar))
            rising.append(right)
        return largest
