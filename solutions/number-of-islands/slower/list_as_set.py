# Each `in` scans the list of all the cells that have been seen.
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])
        seen: list[tuple[int, int]] = []

        def visit(row: int, col: int) -> bool:
            if not (0 <= row < rows and 0 <= col < cols):
                return False
            if grid[row][col] == "0" or (row, col) in seen:
                return False
            seen.append((row, col))
            for down, across in STEPS:
                visit(row + down, col + across)
            return True

        return sum(visit(row, col) for row in range(rows) for col in range(cols))
