# verdict: wrong-answer
# Links the points in one chain in sorted order, though the cheapest tree may branch.
class Solution:
    def minCostConnectPoints(self, points):
        points.sort()
        return sum(abs(x - a) + abs(y - b) for (x, y), (a, b) in zip(points, points[1:]))
