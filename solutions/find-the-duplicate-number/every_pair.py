# Compare each number with every later one, until two are equal.
class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        for first in range(len(nums)):
            for second in range(first + 1, len(nums)):
                if nums[first] == nums[second]:
                    return nums[first]
        return -1
