# verdict: wrong-answer
# Counts the sorted neighbours that overlap, as if a removed interval were still there.
class Solution:
    def eraseOverlapIntervals(self, intervals):
        intervals.sort()
        return sum(second[0] < first[1] for first, second in zip(intervals, intervals[1:]))
