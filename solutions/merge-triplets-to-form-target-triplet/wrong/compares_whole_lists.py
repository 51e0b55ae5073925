# verdict: wrong-answer
# Uses <= on lists, which looks only at the first place where they differ.
class Solution:
    def mergeTriplets(self, triplets, target):
        merged = [0, 0, 0]
        for triplet in triplets:
            if triplet <= target:
                merged = [max(pair) for pair in zip(merged, triplet)]
        return merged == target
