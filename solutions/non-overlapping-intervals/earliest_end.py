# Of the intervals that still fit, the one that ends first leaves the most room
# for the rest. So it is always kept.
from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed, free_from = 0, -inf
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start >= free_from:
                free_from = end
            else:
                removed += 1
        return removed
