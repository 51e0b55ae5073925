# verdict: wrong-answer
# Links each point to the nearest of those listed before it, though a later one may offer a cheaper
# way.
class Solution:
    def minCostConnectPoints(self, points):
        return sum(
            min(abs(x - a) + abs(y - b) for a, b in points[:at])
            for at, (x, y) in enumerate(points)
            if at
        )
