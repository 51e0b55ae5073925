# verdict: wrong-answer
# Links each point to its nearest neighbour, which may leave separate clusters.
class Solution:
    def minCostConnectPoints(self, points):
        links = set()
        for i, (x, y) in enumerate(points):
            others = [(abs(x - a) + abs(y - b), j) for j, (a, b) in enumerate(points) if j != i]
            if others:
                cost, j = min(others)
                links.add((cost, min(i, j), max(i, j)))
        return sum(link[0] for link in links)
