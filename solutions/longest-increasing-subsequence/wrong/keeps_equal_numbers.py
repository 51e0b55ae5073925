# verdict: wrong-answer
# Searches to the right of an equal tail, and so lets a number follow its equal.
class Solution:
    def lengthOfLIS(self, nums):
        tails = []
        for num in nums:
            place = bisect_right(tails, num)
            tails[place : place + 1] = [num]
        return len(tails)
