# verdict: wrong-answer
# Fills each place up to the tallest bar on its left, though water also needs a wall on its right.
class Solution:
    def trap(self, height):
        return sum(accumulate(height, max)) - sum(height)
