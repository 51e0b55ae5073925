# Choices from a sorted list come out sorted, so a set can tell the repeats.
from itertools import combinations


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        choices = combinations(sorted(nums), 3)
        found = {triplet for triplet in choices if sum(triplet) == 0}
        return [list(triplet) for triplet in found]
