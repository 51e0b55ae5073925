# verdict: wrong-answer
# Compares neighbours in the list as it is given.
class Solution:
    def canAttendMeetings(self, intervals):
        return all(first[1] <= second[0] for first, second in zip(intervals, intervals[1:]))
