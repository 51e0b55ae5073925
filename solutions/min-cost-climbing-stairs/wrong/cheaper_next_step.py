# verdict: wrong-answer
# Always moves to the cheaper of the next two steps, without looking beyond them.
class Solution:
    def minCostClimbingStairs(self, cost):
        step, total = -1, 0
        while step + 2 < len(cost):
            step += 1 if cost[step + 1] < cost[step + 2] else 2
            total += cost[step]
        return total
