# verdict: wrong-answer
# Tries both starts and then always moves to the cheaper of the next two steps, without looking
# beyond them.
class Solution:
    def minCostClimbingStairs(self, cost):
        def climb(step):
            total = cost[step]
            while step + 2 < len(cost):
                step += 1 if cost[step + 1] < cost[step + 2] else 2
                total += cost[step]
            return total

        return min(climb(0), climb(1))
