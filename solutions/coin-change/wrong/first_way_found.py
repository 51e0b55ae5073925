# verdict: wrong-answer
# Tries the largest coins first and returns the first way that works, which need not have the fewest
# coins.
class Solution:
    def coinChange(self, coins, amount):
        coins = sorted(set(coins), reverse=True)

        @cache
        def pay(at, left):
            if left == 0:
                return 0
            if left < 0 or at == len(coins):
                return -1
            rest = pay(at, left - coins[at])
            return rest + 1 if rest >= 0 else pay(at + 1, left)

        return pay(0, amount)
