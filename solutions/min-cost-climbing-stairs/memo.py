# Finishing from a step costs that step, plus the cheaper finish from the two
# above it. Each step's answer is remembered.
from functools import cache


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        @cache
        def finish_from(step: int) -> int:
            if step >= len(cost):
                return 0
            onwards = min(finish_from(step + 1), finish_from(step + 2))
            return cost[step] + onwards

        return min(finish_from(0), finish_from(1))
