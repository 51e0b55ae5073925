# verdict: wrong-answer
# Carries only the largest product, and so drops a negative one that would turn round.
class Solution:
    def maxProduct(self, nums):
        best, largest = nums[0], 1
        for num in nums:
            largest = max(num, num * largest)
            best = max(best, largest)
        return best
