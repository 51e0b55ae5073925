# verdict: wrong-answer
# Jumps to the largest number in reach, though a smaller one farther on may reach farther.
class Solution:
    def jump(self, nums):
        at, jumps, last = 0, 0, len(nums) - 1
        while at + nums[at] < last and nums[at]:
            at = max(range(at + 1, at + nums[at] + 1), key=lambda to: (nums[to], to))
            jumps += 1
        return jumps + (at < last)
