# `max` reads all the later prices, for each day.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return max(max(prices[day:]) - price for day, price in enumerate(prices))
