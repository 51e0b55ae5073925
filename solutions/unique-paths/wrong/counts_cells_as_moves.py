# verdict: wrong-answer
# Takes m rows to need m moves down, where they need m - 1.
class Solution:
    def uniquePaths(self, m, n):
        return math.comb(m + n, m)
