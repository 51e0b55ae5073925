# Put the different values in order of their counts, and take the first k.
from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        return sorted(counts, key=lambda value: -counts[value])[:k]
