# Some intervals end before the new one, some meet it, and the rest start after
# it. The middle run is absorbed, and the other two are copied.
class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        merged, at = [], 0
        while at < len(intervals) and intervals[at][1] < start:
            merged.append(intervals[at])
            at += 1
        while at < len(intervals) and intervals[at][0] <= end:
            start = min(start, intervals[at][0])
            end = max(end, intervals[at][1])
            at += 1
        merged.append([start, end])
        while at < len(intervals):
            merged.append(intervals[at])
            at += 1
        return merged
