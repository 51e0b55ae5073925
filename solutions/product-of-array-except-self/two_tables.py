# All but one element is what comes before it, times what comes after it.
class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        before = [1] * len(nums)
        for index in range(1, len(nums)):
            before[index] = before[index - 1] * nums[index - 1]
        after = [1] * len(nums)
        for index in reversed(range(len(nums) - 1)):
            after[index] = after[index + 1] * nums[index + 1]
        return [left * right for left, right in zip(before, after)]
