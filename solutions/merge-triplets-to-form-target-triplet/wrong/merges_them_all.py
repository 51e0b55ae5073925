# verdict: wrong-answer
# Merges every triplet, though one with a number above the target must be left out.
class Solution:
    def mergeTriplets(self, triplets, target):
        return [max(column) for column in zip(*triplets)] == target
