# verdict: wrong-answer
# Counts the rows and columns to the nearest rotten orange, though the rot must go round empty
# cells.
class Solution:
    def orangesRotting(self, grid):
        cells = list(product(range(len(grid)), range(len(grid[0]))))
        fresh = {(r, c) for r, c in cells if grid[r][c] == 1}
        rotten = [(r, c) for r, c in cells if grid[r][c] == 2]
        reached = rotten[:]
        for r, c in reached:
            reached += fresh & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} - set(reached)
        if fresh - set(reached):
            return -1
        return max((min(abs(r - a) + abs(c - b) for a, b in rotten) for r, c in fresh), default=0)
