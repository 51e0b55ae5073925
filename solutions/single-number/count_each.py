# Reads the whole list for each number, until one has no second copy.
class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        at = 0
        while nums.count(nums[at]) > 1:
            at += 1
        return nums[at]
