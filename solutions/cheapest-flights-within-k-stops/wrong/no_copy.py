# verdict: wrong-answer
# Builds on prices that were lowered in the same round, and so takes too many flights.
class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        price = [inf] * n
        price[src] = 0
        for _ in range(k + 1):
            for origin, destination, fare in flights:
                price[destination] = min(price[destination], price[origin] + fare)
        return -1 if price[dst] == inf else price[dst]
