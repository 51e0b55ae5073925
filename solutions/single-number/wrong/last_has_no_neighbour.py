# verdict: runtime-error
# Sorts and compares in twos, and runs off the end when the single value is the largest.
class Solution:
    def singleNumber(self, nums):
        nums.sort()
        for at in range(0, len(nums), 2):
            if nums[at] != nums[at + 1]:
                return nums[at]
