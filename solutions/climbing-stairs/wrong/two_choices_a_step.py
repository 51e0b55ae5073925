# verdict: wrong-answer
# Doubles the ways at every step, though a double move uses up two steps.
class Solution:
    def climbStairs(self, n):
        return 2 ** (n - 1)
