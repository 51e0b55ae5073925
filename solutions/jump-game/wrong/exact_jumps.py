# verdict: wrong-answer
# Jumps exactly nums[i] each time and must land on the last index, though any shorter jump is
# allowed.
class Solution:
    def canJump(self, nums):
        at = 0
        while at < len(nums) - 1 and nums[at]:
            at += nums[at]
        return at == len(nums) - 1
