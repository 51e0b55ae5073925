# verdict: wrong-answer
# Moves only right and down, though the best route may turn up or left.
class Solution:
    def swimInWater(self, grid):
        best = {(-1, 0): 0}
        for row, col in product(range(len(grid)), repeat=2):
            before = min(best.get((row - 1, col), inf), best.get((row, col - 1), inf))
            best[row, col] = max(before, grid[row][col])
        return best[row, col]
