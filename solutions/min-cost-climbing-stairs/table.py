# totals[step] is the least that it costs to stand on that step, its own price
# included. The top is reached from either of the last two steps.
class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        totals = [0] * len(cost)
        totals[0], totals[1] = cost[0], cost[1]
        for step in range(2, len(cost)):
            totals[step] = cost[step] + min(totals[step - 1], totals[step - 2])
        return min(totals[-1], totals[-2])
