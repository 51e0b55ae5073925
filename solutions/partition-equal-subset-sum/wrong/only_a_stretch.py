# verdict: wrong-answer
# Looks for an unbroken stretch with half of the sum, though the numbers of a group need not be
# neighbours.
class Solution:
    def canPartition(self, nums):
        half, remainder = divmod(sum(nums), 2)
        totals = {0, *accumulate(nums)}
        return not remainder and any(total + half in totals for total in totals)
