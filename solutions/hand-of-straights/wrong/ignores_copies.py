# verdict: wrong-answer
# Checks only that each run of different numbers splits into straights, and ignores how many copies
# each has.
class Solution:
    def isNStraightHand(self, hand, groupSize):
        runs = groupby(enumerate(sorted(set(hand))), key=lambda it: it[1] - it[0])
        lengths = [len(list(run)) for _, run in runs]
        return all(length % groupSize == 0 for length in [len(hand), *lengths])
