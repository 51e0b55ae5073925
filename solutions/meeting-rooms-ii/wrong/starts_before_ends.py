# verdict: wrong-answer
# At equal times counts the start first, so a room that is just coming free is not used.
class Solution:
    def minMeetingRooms(self, intervals):
        events = [(start, 1) for start, _ in intervals] + [(end, -1) for _, end in intervals]
        events.sort(key=lambda event: event[0])
        return max(accumulate(change for _, change in events))
