# In order of start, any clash shows between two neighbours.
class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        free_from = 0
        for start, end in sorted(intervals):
            if start < free_from:
                return False
            free_from = end
        return True
