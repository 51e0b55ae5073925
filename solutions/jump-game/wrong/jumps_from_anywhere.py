# verdict: wrong-answer
# Counts the jumps of indices that it could never have reached.
class Solution:
    def canJump(self, nums):
        reach = 0
        for at in range(len(nums) - 1):
            reach = max(reach, at + nums[at])
        return reach >= len(nums) - 1
