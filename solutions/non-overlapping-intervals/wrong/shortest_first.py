# verdict: wrong-answer
# Keeps the shortest intervals first, though a short one may overlap two that would both fit.
class Solution:
    def eraseOverlapIntervals(self, intervals):
        kept = []
        for start, end in sorted(intervals, key=lambda it: (it[1] - it[0], it[0])):
            at = bisect_left(kept, (end,))
            if at == 0 or kept[at - 1][1] <= start:
                kept.insert(at, (start, end))
        return len(intervals) - len(kept)
