# verdict: wrong-answer
# Jumps as far as it can each time, and so passes over better places to land.
class Solution:
    def canJump(self, nums):
        at = 0
        while at < len(nums) - 1:
            if nums[at] == 0:
                return False
            at += nums[at]
        return True
