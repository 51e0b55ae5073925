# verdict: wrong-answer
# Always bursts the smallest balloon that is left, though no fixed order is always best.
class Solution:
    def maxCoins(self, nums):
        values, coins = [1, *nums, 1], 0
        while len(values) > 2:
            at = min(range(1, len(values) - 1), key=values.__getitem__)
            coins += values[at - 1] * values[at] * values[at + 1]
            del values[at]
        return coins
