# After r rounds, each price is the cheapest with at most r flights. A round
# reads only the prices of the one before, so it adds at most one flight.
from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        price = [inf] * n
        price[src] = 0
        for _ in range(k + 1):
            before = price.copy()
            for origin, destination, fare in flights:
                if before[origin] + fare < price[destination]:
                    price[destination] = before[origin] + fare
        return -1 if price[dst] == inf else int(price[dst])
