# verdict: wrong-answer
# Follows the route with the lowest sum of heights, though only its highest cell matters.
class Solution:
    def swimInWater(self, grid):
        side, heap, seen = len(grid), [(0, grid[0][0], 0, 0)], set()
        while True:
            total, highest, row, col = heappop(heap)
            if row == col == side - 1:
                return highest
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < side and 0 <= c < side and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(heap, (total + grid[r][c], max(highest, grid[r][c]), r, c))
