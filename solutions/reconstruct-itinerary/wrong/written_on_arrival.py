# verdict: wrong-answer
# Writes an airport down on arriving, so a dead end lands in the middle of the route.
class Solution:
    def findItinerary(self, tickets):
        onward, route = defaultdict(list), []
        for origin, destination in sorted(tickets, reverse=True):
            onward[origin].append(destination)

        def fly(airport):
            route.append(airport)
            while onward[airport]:
                fly(onward[airport].pop())

        fly("JFK")
        return route
