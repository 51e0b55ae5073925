# verdict: wrong-answer
# Takes the n - 1 cheapest links, though they may form a cycle and leave a point out.
class Solution:
    def minCostConnectPoints(self, points):
        costs = (abs(x - a) + abs(y - b) for (x, y), (a, b) in combinations(points, 2))
        return sum(nsmallest(len(points) - 1, costs))
