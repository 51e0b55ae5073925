# verdict: wrong-answer
# Finds the cheapest journey of all and gives up if it has too many stops, though a dearer one may
# have fewer.
class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        best = [(inf, 0)] * n
        best[src] = (0, 0)
        for _ in range(n):
            for origin, destination, fare in flights:
                price, taken = best[origin]
                best[destination] = min(best[destination], (price + fare, taken + 1))
        price, taken = best[dst]
        return price if price < inf and taken <= k + 1 else -1
