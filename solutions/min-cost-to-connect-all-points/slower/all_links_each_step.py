# Each step measures every link from the tree to the points outside it.
class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        inside, outside = [points[0]], {(x, y) for x, y in points[1:]}
        total = 0
        while outside:
            cost, x, y = min((abs(x - a) + abs(y - b), x, y) for x, y in outside for a, b in inside)
            outside.remove((x, y))
            inside.append([x, y])
            total += cost
        return total
