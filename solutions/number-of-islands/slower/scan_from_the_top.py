# The search for the next island starts from the first row again.
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(row: int, col: int) -> None:
            if 0 <= row < rows and 0 <= col < cols and grid[row][col] == "1":
                grid[row][col] = "0"
                for down, across in STEPS:
                    sink(row + down, col + across)

        islands = 0
        while True:
            row = next((row for row in range(rows) if "1" in grid[row]), None)
            if row is None:
                return islands
            sink(row, grid[row].index("1"))
            islands += 1
