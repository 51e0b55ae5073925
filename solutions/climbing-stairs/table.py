# A step is reached from one of the two below it. Going upwards, both of their
# counts are already in the table.
class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [0] * (n + 1)
        ways[0] = ways[1] = 1
        for step in range(2, n + 1):
            ways[step] = ways[step - 1] + ways[step - 2]
        return ways[n]
