# verdict: wrong-answer
# Counts only the run that starts at the smallest number, though a later one may be longer.
class Solution:
    def longestConsecutive(self, nums):
        values, first, length = set(nums), min(nums, default=0), 0
        while first + length in values:
            length += 1
        return length
