# verdict: wrong-answer
# Never measures the bars that are still on the stack at the end.
class Solution:
    def largestRectangleArea(self, heights):
        rising, largest = [], 0
        for right, height in enumerate(heights):
            while rising and heights[rising[-1]] >= height:
                popped = heights[rising.pop()]
                left = rising[-1] + 1 if rising else 0
                largest = max(largest, popped * (right - left))
            rising.append(right)
        return largest
