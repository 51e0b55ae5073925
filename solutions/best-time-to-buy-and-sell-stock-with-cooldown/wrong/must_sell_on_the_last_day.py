# verdict: wrong-answer
# Always sells on the last day, though it may be better to stop earlier.
class Solution:
    def maxProfit(self, prices):
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
        return max(sold, 0)
