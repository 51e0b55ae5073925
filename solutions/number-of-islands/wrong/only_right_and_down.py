# verdict: wrong-answer
# Spreads only right and down, though an island may bend back to the left or upwards.
class Solution:
    def numIslands(self, grid):
        def sink(row, col):
            if row < len(grid) and col < len(grid[0]) and grid[row][col] == "1":
                grid[row][col] = "0"
                sink(row + 1, col)
                sink(row, col + 1)
                return 1
            return 0

        return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
