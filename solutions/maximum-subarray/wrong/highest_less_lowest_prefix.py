# verdict: wrong-answer
# Takes the highest running total less the lowest, though the lowest may come after it.
class Solution:
    def maxSubArray(self, nums):
        totals = [0, *accumulate(nums)]
        return max(totals) - min(totals) if max(nums) > 0 else max(nums)
