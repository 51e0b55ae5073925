# verdict: wrong-answer
# Always bursts the balloon that pays most now, though it may be worth more as a neighbour.
class Solution:
    def maxCoins(self, nums):
        values, coins = [1, *nums, 1], 0
        while len(values) > 2:
            at = max(range(1, len(values) - 1), key=lambda i: prod(values[i - 1 : i + 2]))
            coins += prod(values[at - 1 : at + 2])
            del values[at]
        return coins
