# verdict: wrong-answer
# Uses each coin at most once, though there are as many of each as you like.
class Solution:
    def change(self, amount, coins):
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(amount, coin - 1, -1):
                ways[total] += ways[total - coin]
        return ways[amount]
