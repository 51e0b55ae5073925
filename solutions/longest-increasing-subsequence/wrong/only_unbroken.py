# verdict: wrong-answer
# Finds the longest unbroken rise, though numbers between may be crossed out.
class Solution:
    def lengthOfLIS(self, nums):
        longest = length = 1
        for before, num in zip(nums, nums[1:]):
            length = length + 1 if num > before else 1
            longest = max(longest, length)
        return longest
