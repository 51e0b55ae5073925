# `max` reads all the counts, k times.
from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        answer = []
        for _ in range(k):
            commonest = max(counts, key=lambda value: counts[value])
            answer.append(commonest)
            del counts[commonest]
        return answer
