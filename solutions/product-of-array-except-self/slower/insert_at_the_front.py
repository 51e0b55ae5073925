# `insert(0, ...)` moves all the products so far.
class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        before, after = [1], [1]
        for at in range(len(nums) - 1):
            before.append(before[-1] * nums[at])
            after.insert(0, after[0] * nums[-1 - at])
        return [left * right for left, right in zip(before, after)]
