# verdict: wrong-answer
# Counts the meetings that clash with one meeting, though they need not clash with each other.
class Solution:
    def minMeetingRooms(self, intervals):
        starts, ends = map(sorted, zip(*intervals))
        return max(bisect_left(starts, end) - bisect_right(ends, start) for start, end in intervals)
