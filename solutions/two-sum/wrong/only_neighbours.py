# verdict: wrong-answer
# Tries only elements that stand side by side, though the two may be anywhere.
class Solution:
    def twoSum(self, nums, target):
        for at in range(len(nums) - 1):
            if nums[at] + nums[at + 1] == target:
                return [at, at + 1]
        return []
