# What the rest of a journey costs depends only on where you are, and on how
# many flights you may still take.
from functools import lru_cache
from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        onward: list[list[tuple[int, int]]] = [[] for _ in range(n)]
        for origin, destination, fare in flights:
            onward[origin].append((destination, fare))

        @lru_cache(maxsize=None)
        def cheapest(city: int, flights_left: int) -> float:
            if city == dst:
                return 0
            best = inf
            if flights_left > 0:
                for landing, fare in onward[city]:
                    best = min(best, fare + cheapest(landing, flights_left - 1))
            return best

        price = cheapest(src, k + 1)
        return -1 if price == inf else int(price)
