# verdict: wrong-answer
# Counts each order of the coins as another way, so 1 + 2 and 2 + 1 both count.
class Solution:
    def change(self, amount, coins):
        ways = [1] + [0] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    ways[total] += ways[total - coin]
        return ways[amount]
