# Pay one coin, and solve what is left. Each remainder's answer is remembered,
# even when there is no way to pay it.
from functools import cache


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        impossible = amount + 1  # more coins than any answer has

        @cache
        def fewest(left: int) -> int:
            if left == 0:
                return 0
            best = impossible
            for coin in coins:
                if coin <= left:
                    best = min(best, fewest(left - coin) + 1)
            return best

        return -1 if fewest(amount) == impossible else fewest(amount)
