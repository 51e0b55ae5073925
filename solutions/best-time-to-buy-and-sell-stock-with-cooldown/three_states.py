# The best balance at the end of a day, in each of three states: holding a
# share, having sold one that day, and being free to buy. A sale reaches the
# free state a day late, which is the cooldown.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            sold_today = holding + price
            holding = max(holding, free - price)
            free = max(free, sold)
            sold = sold_today
        return max(sold, free)
