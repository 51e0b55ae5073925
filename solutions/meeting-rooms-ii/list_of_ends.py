# In order of start, each meeting searches for the room that comes free first,
# and takes a new one if even that is still busy.
class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        free_from: list[int] = []  # one time for each room
        for start, end in sorted(intervals):
            if free_from:
                earliest = min(free_from)
                if earliest <= start:
                    free_from.remove(earliest)
            free_from.append(end)
        return len(free_from)
