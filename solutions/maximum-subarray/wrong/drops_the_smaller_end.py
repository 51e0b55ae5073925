# verdict: wrong-answer
# Narrows the range from whichever end is smaller, though a small end may have large numbers behind
# it.
class Solution:
    def maxSubArray(self, nums):
        left, right = 0, len(nums) - 1
        best = total = sum(nums)
        while left < right:
            if nums[left] < nums[right]:
                total, left = total - nums[left], left + 1
            else:
                total, right = total - nums[right], right - 1
            best = max(best, total)
        return best
