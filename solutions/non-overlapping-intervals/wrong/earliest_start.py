# verdict: wrong-answer
# Keeps the interval that starts first, however long it is.
class Solution:
    def eraseOverlapIntervals(self, intervals):
        removed, free_from = 0, -inf
        for start, end in sorted(intervals):
            if start >= free_from:
                free_from = end
            else:
                removed += 1
        return removed
