# verdict: wrong-answer
# Takes as many as fit of the largest coin, then of the next, and never goes back.
class Solution:
    def coinChange(self, coins, amount):
        count = 0
        for coin in sorted(coins, reverse=True):
            count += amount // coin
            amount %= coin
        return -1 if amount else count
