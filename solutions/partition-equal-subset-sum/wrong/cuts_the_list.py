# verdict: wrong-answer
# Cuts the list in one place, though the numbers of a group need not be neighbours.
class Solution:
    def canPartition(self, nums):
        total = sum(nums)
        return any(2 * part == total for part in accumulate(nums))
