# verdict: wrong-answer
# Looks for a gap between sorted neighbours, and so misses a gap before the first.
class Solution:
    def missingNumber(self, nums):
        nums.sort()
        for before, after in zip(nums, nums[1:]):
            if after != before + 1:
                return before + 1
        return len(nums)
