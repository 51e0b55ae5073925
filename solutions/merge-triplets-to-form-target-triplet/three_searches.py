# Each number of the target must come from a triplet that is nowhere above it.
class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        def supplies(triplet: list[int], place: int) -> bool:
            if triplet[place] != target[place]:
                return False
            return all(have <= want for have, want in zip(triplet, target))

        for place in range(3):
            if not any(supplies(triplet, place) for triplet in triplets):
                return False
        return True
