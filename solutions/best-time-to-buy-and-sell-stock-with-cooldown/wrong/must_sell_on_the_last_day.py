# verdict: wrong-answer
# Returns only the state that has just sold.
class Solution:
    def maxProfit(self, prices):
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
        return max(sold, 0)
