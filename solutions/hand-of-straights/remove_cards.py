# The smallest card that is left must begin a straight, so take that one out.
class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        cards = sorted(hand)
        while cards:
            first = cards[0]
            for card in range(first, first + groupSize):
                if card not in cards:
                    return False
                cards.remove(card)
        return True
