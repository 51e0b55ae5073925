# The last move was of one step or of two. Each step's count is remembered.
from functools import cache


class Solution:
    def climbStairs(self, n: int) -> int:
        @cache
        def ways_to(step: int) -> int:
            if step <= 1:
                return 1
            return ways_to(step - 1) + ways_to(step - 2)

        return ways_to(n)
