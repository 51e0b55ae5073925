# Two meetings clash if the later start is before the earlier end. Test each
# pair.
def clash(first: list[int], second: list[int]) -> bool:
    return max(first[0], second[0]) < min(first[1], second[1])


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        for at, meeting in enumerate(intervals):
            if any(clash(meeting, intervals[other]) for other in range(at)):
                return False
        return True
