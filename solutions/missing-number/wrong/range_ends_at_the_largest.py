# verdict: wrong-answer
# Takes the largest number for n, which it is not when n is the one missing.
class Solution:
    def missingNumber(self, nums):
        top = max(nums)
        return top * (top + 1) // 2 - sum(nums)
