# The flood starts from the corner again each time the water rises by one.
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        side = len(grid)
        level = max(grid[0][0], grid[-1][-1])
        while True:
            seen, stack = {(0, 0)}, [(0, 0)]
            while stack:
                row, col = stack.pop()
                for down, across in STEPS:
                    r, c = row + down, col + across
                    if (
                        0 <= r < side
                        and 0 <= c < side
                        and grid[r][c] <= level
                        and (r, c) not in seen
                    ):
                        seen.add((r, c))
                        stack.append((r, c))
            if (side - 1, side - 1) in seen:
                return level
            level += 1
