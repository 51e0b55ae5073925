# verdict: wrong-answer
# Lets a low wall between the two limit the water, though only the two outer walls do.
class Solution:
    def maxArea(self, height):
        rising, most = [], 0
        for right, wall in enumerate(height + [-1]):
            left = right
            while rising and rising[-1][1] > wall:
                left, level = rising.pop()
                most = max(most, level * (right - 1 - left))
            rising.append((left, wall))
        return most
