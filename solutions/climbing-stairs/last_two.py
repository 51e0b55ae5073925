# A step is reached from one of the two below it, so its count of ways is the
# sum of theirs. No older count is needed.
class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 1, 1  # the ways to reach the floor, and step 1
        for _ in range(n - 1):
            below, here = here, below + here
        return here
