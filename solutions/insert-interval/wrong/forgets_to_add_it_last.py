# verdict: wrong-answer
# Adds the new interval only on meeting a later one, so it is lost if there is none.
class Solution:
    def insert(self, intervals, newInterval):
        merged, (start, end) = [], newInterval
        for at, (first, last) in enumerate(intervals):
            if first > end:
                return merged + [[start, end]] + intervals[at:]
            if last < start:
                merged.append([first, last])
            else:
                start, end = min(start, first), max(end, last)
        return merged
