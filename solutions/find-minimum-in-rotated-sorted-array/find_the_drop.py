# The only number that is below the one before it is the smallest.
class Solution:
    def findMin(self, nums: list[int]) -> int:
        for index in range(1, len(nums)):
            if nums[index] < nums[index - 1]:
                return nums[index]
        return nums[0]
