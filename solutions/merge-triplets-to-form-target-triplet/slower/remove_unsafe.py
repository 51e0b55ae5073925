# `remove` searches the list for each triplet that is too large.
class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        for triplet in list(triplets):
            if any(have > want for have, want in zip(triplet, target)):
                triplets.remove(triplet)
        return [max(place) for place in zip(*triplets)] == target
