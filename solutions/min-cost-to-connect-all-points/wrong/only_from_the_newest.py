# verdict: wrong-answer
# Always goes on from the newest point, which builds a path and not the cheapest tree.
class Solution:
    def minCostConnectPoints(self, points):
        (x, y), outside, total = points[0], points[1:], 0
        while outside:
            cost, x, y = min((abs(x - a) + abs(y - b), a, b) for a, b in outside)
            outside.remove([x, y])
            total += cost
        return total
