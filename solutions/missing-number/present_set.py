# Counts up from 0 until a number is not in the set.
class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        present = set(nums)
        missing = 0
        while missing in present:
            missing += 1
        return missing
