# Take the links from the cheapest up, and skip any whose ends are already
# connected.
class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        links = sorted(
            (abs(x - other_x) + abs(y - other_y), point, other)
            for point, (x, y) in enumerate(points)
            for other, (other_x, other_y) in enumerate(points[:point])
        )
        parent = list(range(len(points)))

        def root(point: int) -> int:
            while parent[point] != point:
                parent[point] = parent[parent[point]]  # halves the path
                point = parent[point]
            return point

        total = 0
        for cost, point, other in links:
            if root(point) != root(other):
                parent[root(point)] = root(other)
                total += cost
        return total
