# Each flight scans all the tickets that are left at its airport.
from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        onward: defaultdict[str, list[str]] = defaultdict(list)
        for origin, destination in tickets:
            onward[origin].append(destination)
        stack, route = ["JFK"], []
        while stack:
            destinations = onward[stack[-1]]
            if destinations:
                stack.append(min(destinations))
                destinations.remove(stack[-1])
            else:
                route.append(stack.pop())
        return route[::-1]
