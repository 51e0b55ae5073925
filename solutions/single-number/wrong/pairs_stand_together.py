# verdict: wrong-answer
# Expects the two copies of a value to stand side by side, though they may be anywhere.
class Solution:
    def singleNumber(self, nums):
        for at in range(0, len(nums) - 1, 2):
            if nums[at] != nums[at + 1]:
                return nums[at]
        return nums[-1]
