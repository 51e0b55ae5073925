# verdict: wrong-answer
# Gives each number, largest first, to the group that is lighter so far, and never goes back.
class Solution:
    def canPartition(self, nums):
        difference = 0
        for num in sorted(nums, reverse=True):
            difference = abs(difference - num)
        return difference == 0
