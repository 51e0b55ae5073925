# The loop is over the list, so a run is counted again for each copy of its start.
class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        longest = 0
        for start in nums:
            if start - 1 not in values:
                end = start
                while end in values:
                    end += 1
                longest = max(longest, end - start)
        return longest
