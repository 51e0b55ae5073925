# verdict: wrong-answer
# Checks only that each remainder by groupSize is equally common, though such cards need not follow
# one another.
class Solution:
    def isNStraightHand(self, hand, groupSize):
        counts = Counter(card % groupSize for card in hand)
        return all(counts[rest] * groupSize == len(hand) for rest in range(groupSize))
