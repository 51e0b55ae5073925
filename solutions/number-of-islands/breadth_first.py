# Land that is still there when the scan comes to it starts a new island.
# Sinking the whole island keeps it from being counted again.
from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(first_row: int, first_col: int) -> None:
            grid[first_row][first_col] = "0"
            queue = deque([(first_row, first_col)])
            while queue:
                row, col = queue.popleft()
                for down, across in STEPS:
                    r, c = row + down, col + across
                    if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "1":
                        grid[r][c] = "0"  # now, so that it is queued once
                        queue.append((r, c))

        islands = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == "1":
                    islands += 1
                    sink(row, col)
        return islands
