# The smallest card that is left must begin a straight, and so must each of its
# copies. Take all those straights at once.
from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for first in sorted(left):
            straights = left[first]
            if straights == 0:
                continue
            for card in range(first, first + groupSize):
                if left[card] < straights:
                    return False
                left[card] -= straights
        return True
