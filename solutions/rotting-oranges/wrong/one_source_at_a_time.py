# verdict: wrong-answer
# Spreads the rot from one orange at a time, though all the rotten ones spread it together.
class Solution:
    def orangesRotting(self, grid):
        cells = list(product(range(len(grid)), range(len(grid[0]))))
        fresh, slowest = {(r, c) for r, c in cells if grid[r][c] == 1}, 0
        for row, col in cells:
            queue = [(row, col, 0)] if grid[row][col] == 2 else []
            for r, c, minute in queue:
                slowest = max(slowest, minute)
                for cell in fresh & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
                    fresh.remove(cell)
                    queue.append((*cell, minute + 1))
        return -1 if fresh else slowest
