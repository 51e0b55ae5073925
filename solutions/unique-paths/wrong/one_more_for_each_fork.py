# verdict: wrong-answer
# Adds one path for each cell that offers a choice, though many paths may pass through that cell.
class Solution:
    def uniquePaths(self, m, n):
        return (m - 1) * (n - 1) + 1
