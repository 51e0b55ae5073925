# Counts up from 0, and searches the list afresh for each number.
class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        missing = 0
        while missing in nums:
            missing += 1
        return missing
