# verdict: wrong-answer
# Keeps the used tickets in a set, so a repeated ticket is flown only once.
class Solution:
    def findItinerary(self, tickets):
        onward, used, route = defaultdict(list), set(), []
        for origin, destination in sorted(tickets):
            onward[origin].append(destination)

        def fly(airport):
            for destination in onward[airport]:
                if (airport, destination) not in used:
                    used.add((airport, destination))
                    fly(destination)
            route.append(airport)

        fly("JFK")
        return route[::-1]
