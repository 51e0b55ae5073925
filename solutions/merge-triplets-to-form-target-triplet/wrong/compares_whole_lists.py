# verdict: wrong-answer
# Judges a triplet by the first place where it differs from the target, and not by all three.
class Solution:
    def mergeTriplets(self, triplets, target):
        merged = [0, 0, 0]
        for triplet in triplets:
            if triplet <= target:
                merged = [max(pair) for pair in zip(merged, triplet)]
        return merged == target
