# verdict: wrong-answer
# Starts again after a negative number, even while the sum is still positive.
class Solution:
    def maxSubArray(self, nums):
        best, total = nums[0], 0
        for number in nums:
            total += number
            best = max(best, total)
            if number < 0:
                total = 0
        return best
