# verdict: wrong-answer
# Grows the subarray round the largest number, though the best one may not hold it.
class Solution:
    def maxSubArray(self, nums):
        at = nums.index(max(nums))
        return max(accumulate(nums[at:])) + max(accumulate(nums[at::-1])) - nums[at]
