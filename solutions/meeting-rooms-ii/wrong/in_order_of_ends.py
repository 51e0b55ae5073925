# verdict: wrong-answer
# Places the meetings in the order of their ends, each in the room that came free first, which a
# long one may need later.
class Solution:
    def minMeetingRooms(self, intervals):
        free_from = []
        for start, end in sorted(intervals, key=lambda it: (it[1], it[0])):
            if free_from and free_from[0] <= start:
                heappop(free_from)
            heappush(free_from, end)
        return len(free_from)
