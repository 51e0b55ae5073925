# Find all that turn in this minute before turning any, or the rot would run
# ahead within one scan.
FRESH, ROTTEN = 1, 2
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def touches_rot(row: int, col: int) -> bool:
            for down, across in STEPS:
                r, c = row + down, col + across
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == ROTTEN:
                    return True
            return False

        minutes = 0
        while True:
            turning = [
                (row, col)
                for row in range(rows)
                for col in range(cols)
                if grid[row][col] == FRESH and touches_rot(row, col)
            ]
            if not turning:
                return -1 if any(FRESH in line for line in grid) else minutes
            for row, col in turning:
                grid[row][col] = ROTTEN
            minutes += 1
