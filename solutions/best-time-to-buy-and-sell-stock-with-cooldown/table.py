# The best balance at the end of each day: holding a share, having sold one that
# day, and being free to buy. A sale reaches the free state a day late, which is
# the cooldown.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        days = len(prices)
        holding, sold, free = [0] * days, [0] * days, [0] * days
        holding[0] = -prices[0]
        for day in range(1, days):
            holding[day] = max(holding[day - 1], free[day - 1] - prices[day])
            sold[day] = holding[day - 1] + prices[day]
            free[day] = max(free[day - 1], sold[day - 1])
        return max(sold[-1], free[-1])
