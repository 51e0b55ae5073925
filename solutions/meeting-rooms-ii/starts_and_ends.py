# Each end frees a room for one later start, and it does not matter whose end it
# is. A start that finds no such end opens a room.
class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        starts = sorted(start for start, _ in intervals)
        ends = sorted(end for _, end in intervals)
        rooms = next_end = 0
        for start in starts:
            if ends[next_end] <= start:
                next_end += 1
            else:
                rooms += 1
        return rooms
