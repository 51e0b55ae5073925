# Land that is still there when the scan comes to it starts a new island.
# Sinking the whole island keeps it from being counted again.
class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(row: int, col: int) -> None:
            if 0 <= row < rows and 0 <= col < cols and grid[row][col] == "1":
                grid[row][col] = "0"
                sink(row - 1, col)
                sink(row + 1, col)
                sink(row, col - 1)
                sink(row, col + 1)

        islands = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == "1":
                    islands += 1
                    sink(row, col)
        return islands
