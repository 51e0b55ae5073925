# verdict: wrong-answer
# Robs the richer of the next two houses, without looking at what that rules out.
class Solution:
    def rob(self, nums):
        total = at = 0
        while at < len(nums):
            if at + 1 < len(nums) and nums[at + 1] > nums[at]:
                at += 1
            total += nums[at]
            at += 2
        return total
