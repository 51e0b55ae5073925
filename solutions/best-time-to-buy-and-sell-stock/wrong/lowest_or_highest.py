# verdict: wrong-answer
# Buys at the lowest price or sells at the highest, though the best trade may do neither.
class Solution:
    def maxProfit(self, prices):
        low = prices.index(min(prices))
        high = max(range(len(prices)), key=lambda day: (prices[day], day))
        return max(max(prices[low:]) - prices[low], prices[high] - min(prices[: high + 1]))
