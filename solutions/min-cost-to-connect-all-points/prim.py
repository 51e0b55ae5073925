# Grow one tree by its cheapest link to a point outside. Only the newest point
# can make a link cheaper than those already known.
import sys


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        # For each point outside the tree, the cost of its cheapest link to it.
        outside = dict.fromkeys(range(1, len(points)), sys.maxsize)
        newest, total = 0, 0
        while outside:
            x, y = points[newest]
            for point, cost in outside.items():
                other_x, other_y = points[point]
                outside[point] = min(cost, abs(x - other_x) + abs(y - other_y))
            newest = min(outside, key=lambda point: outside[point])
            total += outside.pop(newest)
        return total
