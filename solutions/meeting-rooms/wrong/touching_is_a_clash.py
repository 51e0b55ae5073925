# verdict: wrong-answer
# Refuses a meeting that starts just as another ends.
class Solution:
    def canAttendMeetings(self, intervals):
        intervals.sort()
        return all(first[1] < second[0] for first, second in zip(intervals, intervals[1:]))
