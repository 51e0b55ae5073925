# verdict: wrong-answer
# Counts no way to be on the floor, which loses every climb that starts with two.
class Solution:
    def climbStairs(self, n):
        below, here = 0, 1
        for _ in range(n - 1):
            below, here = here, below + here
        return here
