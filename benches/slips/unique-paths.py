class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        # ways[i][j] = number of paths that end in cell (i, j)
        ways = [[1 for _ in range(m)] for _ in range(n)]

        for i in range(1, m):
            for j in range(1, n):
                ways[i][j] = ways[i - 1][j] + ways[i][j - 1]

        return ways[m - 1][n - 1]
