# verdict: wrong-answer
# Counts every number that follows another, as if all the runs were one.
class Solution:
    def longestConsecutive(self, nums):
        values = set(nums)
        return sum(value - 1 in values for value in values) + bool(values)
