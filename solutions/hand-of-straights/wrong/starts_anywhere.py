# verdict: wrong-answer
# Begins straights in the order that the cards were dealt, not from the smallest.
class Solution:
    def isNStraightHand(self, hand, groupSize):
        left = Counter(hand)
        for first in hand:
            if left[first]:
                for card in range(first, first + groupSize):
                    if not left[card]:
                        return False
                    left[card] -= 1
        return True
