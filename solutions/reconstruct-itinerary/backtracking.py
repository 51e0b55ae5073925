# Try routes in alphabetical order, so the first that uses every ticket is the
# smallest.
from collections import Counter, defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        unused: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for origin, destination in sorted(tickets):
            unused[origin][destination] += 1
        route = ["JFK"]

        def complete() -> bool:
            if len(route) > len(tickets):
                return True
            onward = unused[route[-1]]
            for destination in onward:
                if onward[destination] > 0:
                    onward[destination] -= 1
                    route.append(destination)
                    if complete():
                        return True
                    route.pop()
                    onward[destination] += 1
            return False

        complete()
        return route
