# verdict: wrong-answer
# Checks each meeting only against the next in the list, though two that clash may stand far apart.
class Solution:
    def canAttendMeetings(self, intervals):
        return not any(a[0] < b[1] and b[0] < a[1] for a, b in zip(intervals, intervals[1:]))
