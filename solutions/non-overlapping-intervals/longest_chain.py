# The intervals that stay form a chain. Find the longest that ends with each.
class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        chains: list[tuple[int, int]] = []  # where each ends, and its length
        for start, end in sorted(intervals):
            fitting = (length for last, length in chains if last <= start)
            chains.append((end, max(fitting, default=0) + 1))
        return len(intervals) - max(length for _, length in chains)
