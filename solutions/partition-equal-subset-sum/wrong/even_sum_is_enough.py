# verdict: wrong-answer
# Takes an even sum with no number above half of it to be enough, though no group may reach that
# half.
class Solution:
    def canPartition(self, nums):
        return sum(nums) % 2 == 0 and 2 * max(nums) <= sum(nums)
