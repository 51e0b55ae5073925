# verdict: wrong-answer
# Takes the last step for the top, and so always pays for it.
class Solution:
    def minCostClimbingStairs(self, cost):
        for step in range(2, len(cost)):
            cost[step] += min(cost[step - 1], cost[step - 2])
        return cost[-1]
