# verdict: wrong-answer
# Keeps a rising stack, so a small number throws away larger ones that a later number could have
# followed.
class Solution:
    def lengthOfLIS(self, nums):
        rising, longest = [], 0
        for num in nums:
            while rising and rising[-1] >= num:
                rising.pop()
            rising.append(num)
            longest = max(longest, len(rising))
        return longest
