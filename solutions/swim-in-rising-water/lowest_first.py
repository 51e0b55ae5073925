# Every route leaves the pool that you have reached by a cell on its rim. So
# the water must rise at least to the lowest of them: take that one next.
from heapq import heappop, heappush

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        side = len(grid)
        rim, seen = [(grid[0][0], 0, 0)], {(0, 0)}
        level = 0
        while True:
            height, row, col = heappop(rim)
            level = max(level, height)
            if row == col == side - 1:
                return level
            for down, across in STEPS:
                r, c = row + down, col + across
                if 0 <= r < side and 0 <= c < side and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(rim, (grid[r][c], r, c))
