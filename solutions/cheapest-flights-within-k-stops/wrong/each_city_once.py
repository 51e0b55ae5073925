# verdict: wrong-answer
# Goes on only from the cheapest way to each city, which may have used up the stops.
class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k):
        onward = defaultdict(list)
        for origin, destination, fare in flights:
            onward[origin].append((destination, fare))
        heap, settled = [(0, src, 0)], set()
        while heap:
            price, city, taken = heappop(heap)
            if city == dst:
                return price
            if city not in settled and taken <= k:
                settled.add(city)
                for destination, fare in onward[city]:
                    heappush(heap, (price + fare, destination, taken + 1))
        return -1
