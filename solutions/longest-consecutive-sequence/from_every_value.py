# Try every value as the first of a run.
class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        longest = 0
        for start in present:
            end = start + 1
            while end in present:
                end += 1
            longest = max(longest, end - start)
        return longest
