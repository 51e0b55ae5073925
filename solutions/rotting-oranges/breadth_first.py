# Only the oranges that have just turned can spoil any more. They are the front
# of a breadth-first search, which moves one level a minute.
FRESH, ROTTEN = 1, 2
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = ((row, col) for row in range(rows) for col in range(cols))
        front = [(row, col) for row, col in cells if grid[row][col] == ROTTEN]
        fresh = sum(line.count(FRESH) for line in grid)

        minutes = 0
        while front and fresh > 0:
            turned = []
            for row, col in front:
                for down, across in STEPS:
                    r, c = row + down, col + across
                    if 0 <= r < rows and 0 <= c < cols and grid[r][c] == FRESH:
                        grid[r][c] = ROTTEN
                        turned.append((r, c))
            fresh -= len(turned)
            front = turned
            minutes += 1
        return minutes if fresh == 0 else -1
