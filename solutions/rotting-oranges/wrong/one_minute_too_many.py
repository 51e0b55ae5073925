# verdict: wrong-answer
# Also counts the last round, in which nothing is left to spoil.
class Solution:
    def orangesRotting(self, grid):
        cells = list(product(range(len(grid)), range(len(grid[0]))))
        fresh = {(r, c) for r, c in cells if grid[r][c] == 1}
        front = {(r, c) for r, c in cells if grid[r][c] == 2}
        minutes = 0
        while front:
            steps = (-1, 0), (1, 0), (0, -1), (0, 1)
            front = fresh & {(r + down, c + across) for r, c in front for down, across in steps}
            fresh -= front
            minutes += 1
        return -1 if fresh else minutes
