# verdict: wrong-answer
# Takes the highest price less the lowest, in whichever order they come.
class Solution:
    def maxProfit(self, prices):
        return max(prices) - min(prices)
