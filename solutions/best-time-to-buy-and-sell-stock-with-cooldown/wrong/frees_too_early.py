# verdict: wrong-answer
# Collects every rise in the price, as if a share could be bought on the day after a sale.
class Solution:
    def maxProfit(self, prices):
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            free = max(free, sold)
            sold = holding + price
            holding = max(holding, free - price)
        return max(sold, free)
