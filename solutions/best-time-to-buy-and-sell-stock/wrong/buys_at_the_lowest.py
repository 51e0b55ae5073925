# verdict: wrong-answer
# Always buys at the lowest price of all, though a better trade may end before it.
class Solution:
    def maxProfit(self, prices):
        day = prices.index(min(prices))
        return max(prices[day:]) - prices[day]
