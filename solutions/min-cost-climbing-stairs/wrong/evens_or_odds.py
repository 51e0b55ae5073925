# verdict: wrong-answer
# Always climbs two steps at a time, though a single step may lead to cheaper ones.
class Solution:
    def minCostClimbingStairs(self, cost):
        return min(sum(cost[::2]), sum(cost[1::2]))
