# Count a run only from its first number, which has no predecessor in the set.
# Going through the set, and not the list, tries each start once.
class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        longest = 0
        for start in present:
            if start - 1 in present:
                continue
            end = start + 1
            while end in present:
                end += 1
            longest = max(longest, end - start)
        return longest
