# verdict: wrong-answer
# Expects the meetings to be listed in order of time, though they may come in any order.
class Solution:
    def canAttendMeetings(self, intervals):
        return all(first[1] <= second[0] for first, second in zip(intervals, intervals[1:]))
