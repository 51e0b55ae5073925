# Each day, trade or wait. A sale skips the next day, which is the cooldown.
from functools import cache


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        @cache
        def best_from(day: int, is_holding: bool) -> int:
            if day >= len(prices):
                return 0
            if is_holding:
                trade = best_from(day + 2, False) + prices[day]
            else:
                trade = best_from(day + 1, True) - prices[day]
            return max(trade, best_from(day + 1, is_holding))

        return best_from(0, False)
