# verdict: wrong-answer
# Adds up all the positive numbers, though a subarray must include what lies between them.
class Solution:
    def maxSubArray(self, nums):
        return sum(num for num in nums if num > 0) or max(nums)
