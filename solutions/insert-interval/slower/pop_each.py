# Each `pop` of an absorbed interval moves all those after it.
class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        at = 0
        while at < len(intervals) and intervals[at][1] < start:
            at += 1
        while at < len(intervals) and intervals[at][0] <= end:
            low, high = intervals.pop(at)
            start, end = min(start, low), max(end, high)
        intervals.insert(at, [start, end])
        return intervals
