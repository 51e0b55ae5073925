# `in` searches the list, where a set would look the value up.
class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        longest = 0
        for start in set(nums):
            if start - 1 not in nums:
                end = start
                while end in nums:
                    end += 1
                longest = max(longest, end - start)
        return longest
