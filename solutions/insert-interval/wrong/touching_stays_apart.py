# verdict: wrong-answer
# Does not merge with an interval that shares only an end.
class Solution:
    def insert(self, intervals, newInterval):
        before, after, (start, end) = [], [], newInterval
        for first, last in intervals:
            if last <= start:
                before.append([first, last])
            elif first >= end:
                after.append([first, last])
            else:
                start, end = min(start, first), max(end, last)
        return before + [[start, end]] + after
