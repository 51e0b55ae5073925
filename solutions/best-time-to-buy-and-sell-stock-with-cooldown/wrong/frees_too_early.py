# verdict: wrong-answer
# Updates `free` before it buys, so yesterday's sale pays for today's share.
class Solution:
    def maxProfit(self, prices):
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            free = max(free, sold)
            sold = holding + price
            holding = max(holding, free - price)
        return max(sold, free)
