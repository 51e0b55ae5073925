# A search sinks an island, and returns how many cells it sank. A later start
# on the same island finds only water.
class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(row: int, col: int) -> int:
            if not (0 <= row < rows and 0 <= col < cols and grid[row][col]):
                return 0
            grid[row][col] = 0
            area = 1 + sink(row - 1, col) + sink(row + 1, col)
            return area + sink(row, col - 1) + sink(row, col + 1)

        return max(sink(row, col) for row in range(rows) for col in range(cols))
