# verdict: wrong-answer
# Takes away the sum of 1 to n, which works only if the value appears exactly twice.
class Solution:
    def findDuplicate(self, nums):
        n = len(nums) - 1
        return sum(nums) - n * (n + 1) // 2
