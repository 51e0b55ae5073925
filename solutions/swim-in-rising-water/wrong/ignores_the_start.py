# verdict: wrong-answer
# Sets out at time 0, though the start may not be under water yet.
class Solution:
    def swimInWater(self, grid):
        side, heap, seen = len(grid), [(0, 0, 0)], {(0, 0)}
        while True:
            time, row, col = heappop(heap)
            if row == col == side - 1:
                return time
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < side and 0 <= c < side and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(heap, (max(time, grid[r][c]), r, c))
