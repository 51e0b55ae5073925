# verdict: wrong-answer
# Spreads only right and down, though an island may bend back to the left or upwards.
class Solution:
    def maxAreaOfIsland(self, grid):
        def sink(r, c):
            if r == len(grid) or c == len(grid[0]) or not grid[r][c]:
                return 0
            grid[r][c] = 0
            return 1 + sink(r + 1, c) + sink(r, c + 1)

        return max(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
