# verdict: wrong-answer
# Counts each cell of land with none above it or to its left, though one island may have several
# such corners.
class Solution:
    def numIslands(self, grid):
        return sum(
            cell == "1" and (r == 0 or grid[r - 1][c] == "0") and (c == 0 or row[c - 1] == "0")
            for r, row in enumerate(grid)
            for c, cell in enumerate(row)
        )
