# Each city, in each round, reads all the flights to find its own.
from math import inf


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        price = {src: 0}
        for _ in range(k + 1):
            for city, paid in list(price.items()):
                for origin, destination, fare in flights:
                    if origin == city and paid + fare < price.get(destination, inf):
                        price[destination] = paid + fare
        return price.get(dst, -1)
