# verdict: wrong-answer
# Bursts the smallest inner balloon each time and keeps the two ends for last, though no fixed order
# is always best.
class Solution:
    def maxCoins(self, nums):
        coins = 0
        while len(nums) > 2:
            at = min(range(1, len(nums) - 1), key=nums.__getitem__)
            coins += prod(nums[at - 1 : at + 2])
            del nums[at]
        return coins + max(nums) + (prod(nums) if len(nums) == 2 else 0)
