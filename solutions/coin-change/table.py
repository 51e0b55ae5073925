# Some coin comes last. So the fewest coins for a total is one more than the
# fewest for that total less a coin, whichever coin makes it least.
class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        impossible = amount + 1  # more coins than any answer has
        fewest = [0] + [impossible] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return -1 if fewest[amount] == impossible else fewest[amount]
