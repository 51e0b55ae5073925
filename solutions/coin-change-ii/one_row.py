# The kinds of coin come in one at a time, so no way is counted in two orders.
# Going up through the totals lets a coin be used again.
class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
        return ways[amount]
