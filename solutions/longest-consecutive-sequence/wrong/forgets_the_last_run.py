# verdict: wrong-answer
# Notes a run's length only at a gap, and none follows the highest run.
class Solution:
    def longestConsecutive(self, nums):
        values = sorted(set(nums))
        longest = length = min(1, len(values))
        for before, value in zip(values, values[1:]):
            if value == before + 1:
                length += 1
            else:
                longest, length = max(longest, length), 1
        return longest
