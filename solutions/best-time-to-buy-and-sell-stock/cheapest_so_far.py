# A sale today earns most if the share was bought at the lowest price so far.
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        cheapest, best = prices[0], 0
        for price in prices:
            cheapest = min(cheapest, price)
            best = max(best, price - cheapest)
        return best
