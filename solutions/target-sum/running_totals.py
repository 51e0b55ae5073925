# Choices that reach the same total have the same future, so only count them.
from collections import defaultdict


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        ways = {0: 1}
        for number in nums:
            after: dict[int, int] = defaultdict(int)
            for total, count in ways.items():
                after[total + number] += count
                after[total - number] += count
            ways = after
        return ways.get(target, 0)
