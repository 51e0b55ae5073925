# An airport with no ticket left must come after all that is still unwritten.
# So fly until stuck, and write the route from its end while stepping back.
from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        onward: defaultdict[str, list[str]] = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            onward[origin].append(destination)  # the smallest ends up last

        stack, route = ["JFK"], []
        while stack:
            destinations = onward[stack[-1]]
            if destinations:
                stack.append(destinations.pop())
            else:
                route.append(stack.pop())
        return route[::-1]
