# verdict: wrong-answer
# Lets a number follow its equal, though each must be greater than the one before.
class Solution:
    def lengthOfLIS(self, nums):
        tails = []
        for num in nums:
            place = bisect_right(tails, num)
            tails[place : place + 1] = [num]
        return len(tails)
