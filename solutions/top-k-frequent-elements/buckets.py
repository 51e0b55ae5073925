# A count is at most n, so it can be an index. The last place is never tied, so
# whole buckets add up to exactly k values.
from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        with_count: list[list[int]] = [[] for _ in range(len(nums) + 1)]
        for value, count in Counter(nums).items():
            with_count[count].append(value)

        top: list[int] = []
        while len(top) < k:
            top += with_count.pop()
        return top
