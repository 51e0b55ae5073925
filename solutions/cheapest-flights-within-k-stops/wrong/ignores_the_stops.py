# verdict: wrong-answer
# Finds the cheapest journey of all, however many stops it has.
class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        price = [inf] * n
        price[src] = 0
        for _ in range(n):
            for origin, destination, fare in flights:
                price[destination] = min(price[destination], price[origin] + fare)
        return -1 if price[dst] == inf else price[dst]
