# Each meeting looks through the rooms for one that is free.
class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        free_from: list[int] = []
        for start, end in sorted(intervals):
            for room, time in enumerate(free_from):
                if time <= start:
                    free_from[room] = end
                    break
            else:
                free_from.append(end)
        return len(free_from)
