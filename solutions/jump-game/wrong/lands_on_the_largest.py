# verdict: wrong-answer
# Jumps to the largest number in reach, though a smaller one farther on may reach farther.
class Solution:
    def canJump(self, nums):
        at = 0
        while at + nums[at] < len(nums) - 1:
            if nums[at] == 0:
                return False
            at = max(range(at + 1, at + nums[at] + 1), key=lambda to: (nums[to], to))
        return True
