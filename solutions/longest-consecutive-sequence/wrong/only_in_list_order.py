# verdict: wrong-answer
# Extends a run only with numbers that come later in the list, though they may stand in any order.
class Solution:
    def longestConsecutive(self, nums):
        ending_at = {}
        for value in nums:
            ending_at[value] = ending_at.get(value - 1, 0) + 1
        return max(ending_at.values(), default=0)
