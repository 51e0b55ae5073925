# verdict: wrong-answer
# Settles each city at the fewest flights that reach it, though a longer way may be cheaper.
class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        price = {src: 0}
        for _ in range(k + 1):
            reached = {}
            for origin, destination, fare in flights:
                if origin in price and destination not in price:
                    reached[destination] = min(reached.get(destination, inf), price[origin] + fare)
            price.update(reached)
        return price.get(dst, -1)
