# verdict: wrong-answer
# Fills half of the sum with the largest numbers that fit, and never goes back on one.
class Solution:
    def canPartition(self, nums):
        left, remainder = divmod(sum(nums), 2)
        for num in sorted(nums, reverse=True):
            if num <= left:
                left -= num
        return left == remainder == 0
