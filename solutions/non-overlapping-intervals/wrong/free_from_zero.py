# verdict: wrong-answer
# Begins as if an interval had ended at 0, and so removes all that start below it.
class Solution:
    def eraseOverlapIntervals(self, intervals):
        removed, free_from = 0, 0
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start >= free_from:
                free_from = end
            else:
                removed += 1
        return removed
