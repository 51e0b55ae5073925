# The list's sum falls short of 0 + 1 + ... + n by the missing number.
class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        n = len(nums)
        return n * (n + 1) // 2 - sum(nums)
