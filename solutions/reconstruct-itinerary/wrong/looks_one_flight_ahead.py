# verdict: wrong-answer
# Flies to the smallest airport that has a ticket out, though the dead end may come several flights
# later.
class Solution:
    def findItinerary(self, tickets):
        onward, route = defaultdict(list), ["JFK"]
        for origin, destination in sorted(tickets):
            onward[origin].append(destination)
        while choices := onward[route[-1]]:
            route.append(next((it for it in choices if onward[it]), choices[0]))
            choices.remove(route[-1])
        return route
