# Each straight begins with a `min` over all the numbers that are left.
from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        while left:
            first = min(left)
            for card in range(first, first + groupSize):
                if card not in left:
                    return False
                left[card] -= 1
                if left[card] == 0:
                    del left[card]
        return True
