# verdict: wrong-answer
# Gives a room to every meeting in a chain of overlaps, though the early ones may be over before the
# late ones start.
class Solution:
    def minMeetingRooms(self, intervals):
        most = size = busy_until = 0
        for start, end in sorted(intervals):
            size = size + 1 if start < busy_until else 1
            most, busy_until = max(most, size), max(busy_until, end)
        return most
