# verdict: wrong-answer
# Ends the subarray where the running total is highest, though a better one may climb from a later
# low.
class Solution:
    def maxSubArray(self, nums):
        totals = list(accumulate(nums))
        end = totals.index(max(totals))
        return totals[end] - min([0, *totals[:end]])
