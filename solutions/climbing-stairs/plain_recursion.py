# The last move was of one step or of two. Nothing is remembered, so the same
# steps are counted again and again.
class Solution:
    def climbStairs(self, n: int) -> int:
        if n <= 1:
            return 1
        return self.climbStairs(n - 1) + self.climbStairs(n - 2)
