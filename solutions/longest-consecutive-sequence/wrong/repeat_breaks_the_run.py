# verdict: wrong-answer
# Sorts, and starts a new run at a repeated value.
class Solution:
    def longestConsecutive(self, nums):
        nums.sort()
        longest = length = 0
        for i, value in enumerate(nums):
            length = length + 1 if i and value == nums[i - 1] + 1 else 1
            longest = max(longest, length)
        return longest
