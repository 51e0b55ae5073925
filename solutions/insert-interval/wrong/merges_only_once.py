# verdict: wrong-answer
# Merges the new interval with the first one that it touches, though it may span several.
class Solution:
    def insert(self, intervals, newInterval):
        start, end = newInterval
        for at, (first, last) in enumerate(intervals):
            if first > end:
                return intervals[:at] + [newInterval] + intervals[at:]
            if last >= start:
                intervals[at] = [min(first, start), max(last, end)]
                return intervals
        return intervals + [newInterval]
