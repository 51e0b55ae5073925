# A jump may fall short, so every index up to the farthest one is in reach. The
# walk is stuck only if it gets ahead of that.
class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0
        for at, jump in enumerate(nums):
            if at > reach:
                return False
            reach = max(reach, at + jump)
        return True
