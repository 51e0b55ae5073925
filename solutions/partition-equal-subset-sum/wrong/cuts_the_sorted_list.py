# verdict: wrong-answer
# Cuts the sorted list in one place, though a group may need both small and large numbers.
class Solution:
    def canPartition(self, nums):
        total = sum(nums)
        return any(2 * part == total for part in accumulate(sorted(nums)))
