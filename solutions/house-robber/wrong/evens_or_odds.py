# verdict: wrong-answer
# Robs every other house, and so never passes two in a row.
class Solution:
    def rob(self, nums):
        return max(sum(nums[::2]), sum(nums[1::2]))
