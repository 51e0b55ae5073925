# verdict: wrong-answer
# Skips a link if both ends have one already, though they may be in different clusters.
class Solution:
    def minCostConnectPoints(self, points):
        pairs = combinations(map(tuple, points), 2)
        links = sorted((abs(a[0] - b[0]) + abs(a[1] - b[1]), a, b) for a, b in pairs)
        linked, total = set(), 0
        for cost, a, b in links:
            if a not in linked or b not in linked:
                linked.update((a, b))
                total += cost
        return total
