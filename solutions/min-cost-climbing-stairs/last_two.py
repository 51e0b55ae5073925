# The cheapest way to stand on a step is its price plus the cheaper of the
# totals one and two steps back. The top is reached in the same way, for free.
class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        two_back, one_back = 0, 0
        for price in cost:
            two_back, one_back = one_back, price + min(two_back, one_back)
        return min(two_back, one_back)
