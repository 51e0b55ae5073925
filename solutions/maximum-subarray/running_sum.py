# The best stretch that ends at a number extends the best one before it, unless
# that has a negative sum and is better dropped.
class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, ending_here = nums[0], 0
        for number in nums:
            ending_here = max(ending_here, 0) + number
            best = max(best, ending_here)
        return best
