# verdict: wrong-answer
# Turns oranges as it scans, so the rot runs along a whole row in one minute.
class Solution:
    def orangesRotting(self, grid):
        rows, cols = len(grid), len(grid[0])
        for minutes in count():
            has_changed = False
            for row, col in product(range(rows), range(cols)):
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if grid[row][col] == 2 and 0 <= r < rows and 0 <= c < cols and grid[r][c] == 1:
                        grid[r][c], has_changed = 2, True
            if not has_changed:
                return -1 if any(1 in line for line in grid) else minutes
