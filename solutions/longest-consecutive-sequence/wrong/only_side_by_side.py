# verdict: wrong-answer
# Wants the numbers of a run to stand side by side in the list, though they may be anywhere.
class Solution:
    def longestConsecutive(self, nums):
        longest = length = 0
        for at, value in enumerate(nums):
            length = length + 1 if at and value == nums[at - 1] + 1 else 1
            longest = max(longest, length)
        return longest
