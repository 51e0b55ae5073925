# verdict: wrong-answer
# Narrows the range from its shorter end, as for a container, though the lowest bar may be anywhere
# inside.
class Solution:
    def largestRectangleArea(self, heights):
        left, right, largest = 0, len(heights) - 1, 0
        inside, lowest = Counter(heights), 0
        while left <= right:
            while not inside[lowest]:
                lowest += 1
            largest = max(largest, lowest * (right - left + 1))
            if heights[left] < heights[right]:
                inside[heights[left]] -= 1
                left += 1
            else:
                inside[heights[right]] -= 1
                right -= 1
        return largest
