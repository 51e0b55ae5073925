# Sorted and without repeats, the numbers of a run stand side by side.
class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        longest = length = 0
        expected = None
        for value in sorted(set(nums)):
            length = length + 1 if value == expected else 1
            longest = max(longest, length)
            expected = value + 1
        return longest
