# In order of start, each meeting takes the room that comes free first, or a
# new one if even that is still busy.
from heapq import heappop, heappush


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        free_from: list[int] = []  # a heap, with one time for each room
        for start, end in sorted(intervals):
            if free_from and free_from[0] <= start:
                heappop(free_from)
            heappush(free_from, end)
        return len(free_from)
