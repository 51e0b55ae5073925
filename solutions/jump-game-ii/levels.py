# The indices that need the same number of jumps form a stretch. To go past its
# end takes one more jump, which gets as far as any of them can reach.
class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = end = farthest = 0
        for at in range(len(nums) - 1):
            farthest = max(farthest, at + nums[at])
            if at == end:
                jumps += 1
                end = farthest
        return jumps
