# verdict: wrong-answer
# Starts with the first number and takes each larger one, though a big one may shut out several.
class Solution:
    def lengthOfLIS(self, nums):
        return len(set(accumulate(nums, max)))
