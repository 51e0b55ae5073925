# price[r][city] is the cheapest way from src to the city with at most r flights.
# It needs no more than r - 1, or it is a way of the row above and one flight more.
from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        price = [[inf] * n for _ in range(k + 2)]
        price[0][src] = 0
        for r in range(1, k + 2):
            price[r] = price[r - 1].copy()
            for origin, destination, fare in flights:
                if price[r - 1][origin] + fare < price[r][destination]:
                    price[r][destination] = price[r - 1][origin] + fare
        return -1 if price[k + 1][dst] == inf else int(price[k + 1][dst])
