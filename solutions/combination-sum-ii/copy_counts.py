# Two combinations differ only in how many copies of each value they take.
# Decide that once for each value, and none can be built twice.
from collections import Counter


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        stock = sorted(Counter(candidates).items())
        picks: list[int] = []
        found: list[list[int]] = []

        def take(at: int, left: int) -> None:
            if left == 0:
                found.append(picks.copy())
                return
            if at == len(stock):
                return
            value, count = stock[at]
            if value > left:
                return  # the rest are bigger still
            take(at + 1, left)
            before = len(picks)
            for copies in range(1, min(count, left // value) + 1):
                picks.append(value)
                take(at + 1, left - copies * value)
            del picks[before:]

        take(0, target)
        return found
