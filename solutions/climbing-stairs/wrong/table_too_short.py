# verdict: runtime-error
# Fills in step 2 before the loop, though the staircase may have only one.
class Solution:
    def climbStairs(self, n):
        ways = [0] * (n + 1)
        ways[1], ways[2] = 1, 2
        for step in range(3, n + 1):
            ways[step] = ways[step - 1] + ways[step - 2]
        return ways[n]
