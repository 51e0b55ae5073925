# verdict: wrong-answer
# Moves whichever pointer gives the larger area next, which may drop a wall of the best pair.
class Solution:
    def maxArea(self, height):
        def area(left, right):
            return (right - left) * min(height[left], height[right])

        most, left, right = 0, 0, len(height) - 1
        while left < right:
            most = max(most, area(left, right))
            if area(left + 1, right) > area(left, right - 1):
                left += 1
            else:
                right -= 1
        return most
