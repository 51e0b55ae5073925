# verdict: wrong-answer
# Opens a room whenever the previous meeting is still going, though an older room may be free.
class Solution:
    def minMeetingRooms(self, intervals):
        intervals.sort()
        return 1 + sum(second[0] < first[1] for first, second in zip(intervals, intervals[1:]))
