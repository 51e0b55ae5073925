# Each jump, from the last to the first, is found by a search from index 0.
class Solution:
    def jump(self, nums: list[int]) -> int:
        goal, jumps = len(nums) - 1, 0
        while goal > 0:
            goal = next(at for at in range(goal) if at + nums[at] >= goal)
            jumps += 1
        return jumps
