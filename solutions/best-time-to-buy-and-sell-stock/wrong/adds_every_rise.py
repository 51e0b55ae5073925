# verdict: wrong-answer
# Adds up every rise in the price, though only one trade is allowed.
class Solution:
    def maxProfit(self, prices):
        return sum(max(after - before, 0) for before, after in zip(prices, prices[1:]))
