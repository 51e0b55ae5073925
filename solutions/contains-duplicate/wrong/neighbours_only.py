# verdict: wrong-answer
# Compares neighbours without sorting first.
class Solution:
    def containsDuplicate(self, nums):
        return any(a == b for a, b in zip(nums, nums[1:]))
