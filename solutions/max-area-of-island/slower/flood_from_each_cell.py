# An island is measured again from each of its cells.
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def area(row: int, col: int, seen: set[tuple[int, int]]) -> int:
            if not (0 <= row < rows and 0 <= col < cols and grid[row][col]) or (row, col) in seen:
                return 0
            seen.add((row, col))
            return 1 + sum(area(row + down, col + across, seen) for down, across in STEPS)

        return max(area(row, col, set()) for row in range(rows) for col in range(cols))
