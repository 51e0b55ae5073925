# The cheapest link from the tree to a point outside is always safe to add.
# Find it by measuring every such link, in every round.
class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        inside, outside = points[:1], points[1:]
        total = 0
        while outside:
            cheapest, nearest = min(
                (abs(x - other_x) + abs(y - other_y), at)
                for at, (x, y) in enumerate(outside)
                for other_x, other_y in inside
            )
            inside.append(outside.pop(nearest))
            total += cheapest
        return total
