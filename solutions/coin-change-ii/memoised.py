# A kind of coin that has been passed never comes back, so no way is counted in
# two orders.
from functools import cache


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        @cache
        def ways(kind: int, left: int) -> int:
            if left == 0:
                return 1
            if left < 0 or kind == len(coins):
                return 0
            return ways(kind, left - coins[kind]) + ways(kind + 1, left)

        return ways(0, amount)
