# Each total tries every number of the new coin.
class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(amount, 0, -1):
                for paid in range(coin, total + 1, coin):
                    ways[total] += ways[total - paid]
        return ways[amount]
