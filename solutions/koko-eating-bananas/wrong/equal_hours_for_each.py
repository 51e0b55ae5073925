# verdict: wrong-answer
# Gives every pile the same number of hours, though a large pile can use those that a small one does
# not need.
class Solution:
    def minEatingSpeed(self, piles, h):
        hours = h // len(piles)
        return (max(piles) + hours - 1) // hours
