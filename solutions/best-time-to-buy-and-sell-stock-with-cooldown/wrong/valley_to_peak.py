# verdict: wrong-answer
# Buys at each valley, sells at the next peak and then rests, though selling earlier or holding on
# may pay more.
class Solution:
    def maxProfit(self, prices):
        profit, day, last = 0, 0, len(prices) - 1
        while day < last:
            while day < last and prices[day + 1] <= prices[day]:
                day += 1
            bought = prices[day]
            while day < last and prices[day + 1] >= prices[day]:
                day += 1
            profit += prices[day] - bought
            day += 2
        return profit
