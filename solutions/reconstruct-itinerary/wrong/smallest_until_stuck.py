# verdict: wrong-answer
# Always flies to the smallest airport, and so may be stranded with tickets left.
class Solution:
    def findItinerary(self, tickets):
        onward, route = defaultdict(list), ["JFK"]
        for origin, destination in sorted(tickets, reverse=True):
            onward[origin].append(destination)
        while onward[route[-1]]:
            route.append(onward[route[-1]].pop())
        return route
