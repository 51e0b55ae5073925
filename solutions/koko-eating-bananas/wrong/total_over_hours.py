# verdict: wrong-answer
# Divides all the bananas by the hours, though what is left of an hour cannot go to the next pile.
class Solution:
    def minEatingSpeed(self, piles, h):
        return (sum(piles) + h - 1) // h
