# verdict: wrong-answer
# Checks only that the meetings' total time fits their whole span, though a gap can hide a clash.
class Solution:
    def canAttendMeetings(self, intervals):
        if not intervals:
            return True
        starts, ends = zip(*intervals)
        return sum(ends) - sum(starts) <= max(ends) - min(starts)
