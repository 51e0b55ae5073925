# verdict: wrong-answer
# Opens a room whenever any earlier meeting is still going, though another room may be free.
class Solution:
    def minMeetingRooms(self, intervals):
        rooms, busy_until = 1, 0
        for start, end in sorted(intervals):
            rooms += start < busy_until
            busy_until = max(busy_until, end)
        return rooms
