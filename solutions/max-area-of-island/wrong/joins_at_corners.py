# verdict: wrong-answer
# Joins cells that share only a corner, though an island spreads only up, down, left and right.
class Solution:
    def maxAreaOfIsland(self, grid):
        def sink(r, c):
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c]):
                return 0
            grid[r][c] = 0
            return 1 + sum(sink(*cell) for cell in product((r - 1, r, r + 1), (c - 1, c, c + 1)))

        return max(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
