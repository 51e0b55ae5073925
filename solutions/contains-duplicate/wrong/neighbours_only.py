# verdict: wrong-answer
# Compares only values that stand side by side, though two copies may be far apart.
class Solution:
    def containsDuplicate(self, nums):
        return any(a == b for a, b in zip(nums, nums[1:]))
