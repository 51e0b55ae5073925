# An index leads to the end if it can jump to one that does.
class Solution:
    def canJump(self, nums: list[int]) -> bool:
        last = len(nums) - 1
        is_good = [False] * last + [True]
        for at in reversed(range(last)):
            landings = range(at + 1, min(at + nums[at], last) + 1)
            is_good[at] = any(is_good[landing] for landing in landings)
        return is_good[0]
