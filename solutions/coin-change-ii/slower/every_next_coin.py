# Each pair of a kind and a remainder loops over all the later kinds.
from functools import cache


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        @cache
        def ways(first: int, left: int) -> int:
            if left == 0:
                return 1
            count = 0
            for kind in range(first, len(coins)):
                if coins[kind] <= left:
                    count += ways(kind, left - coins[kind])
            return count

        return ways(0, amount)
