# A merge never lowers a number, so a triplet that is above the target anywhere
# is useless. Any other can do no harm, so merge them all.
class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        merged = [0, 0, 0]
        for triplet in triplets:
            if all(have <= want for have, want in zip(triplet, target)):
                merged = [max(pair) for pair in zip(merged, triplet)]
        return merged == target
