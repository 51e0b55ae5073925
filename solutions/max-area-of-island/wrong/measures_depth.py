# verdict: wrong-answer
# Measures the longest branch of its search, and not all the cells of the island.
class Solution:
    def maxAreaOfIsland(self, grid):
        rows, cols = len(grid), len(grid[0])

        def sink(r, c):
            if not (0 <= r < rows and 0 <= c < cols and grid[r][c]):
                return 0
            grid[r][c] = 0
            return 1 + max(sink(r - 1, c), sink(r + 1, c), sink(r, c - 1), sink(r, c + 1))

        return max(sink(r, c) for r in range(rows) for c in range(cols))
