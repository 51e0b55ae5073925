# verdict: wrong-answer
# Cuts the sorted hand into pieces, which fails when straights share numbers.
class Solution:
    def isNStraightHand(self, hand, groupSize):
        hand.sort()
        return all(
            hand[at : at + groupSize] == list(range(hand[at], hand[at] + groupSize))
            for at in range(0, len(hand), groupSize)
        )
