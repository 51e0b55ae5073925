# verdict: wrong-answer
# Counts every rise between neighbours, though rises on both sides of a fall need not fit together.
class Solution:
    def lengthOfLIS(self, nums):
        return 1 + sum(after > before for before, after in zip(nums, nums[1:]))
