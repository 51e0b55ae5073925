# verdict: wrong-answer
# Finds each number in its place, and ignores what else its triplet brings.
class Solution:
    def mergeTriplets(self, triplets, target):
        return all(want in column for want, column in zip(target, zip(*triplets)))
