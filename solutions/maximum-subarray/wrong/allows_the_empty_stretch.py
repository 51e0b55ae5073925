# verdict: wrong-answer
# Starts the best at 0, which is too high when every number is negative.
class Solution:
    def maxSubArray(self, nums):
        best = total = 0
        for number in nums:
            total = max(total + number, 0)
            best = max(best, total)
        return best
