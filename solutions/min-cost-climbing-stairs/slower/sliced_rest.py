# Each call copies the rest of the staircase.
class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        known: dict[int, int] = {}

        def finish(rest: list[int]) -> int:
            if not rest:
                return 0
            if len(rest) not in known:
                known[len(rest)] = rest[0] + min(finish(rest[1:]), finish(rest[2:]))
            return known[len(rest)]

        return min(finish(cost), finish(cost[1:]))
