# Let the water rise by one at a time, and search from the corner again at each
# level. The first that lets you through is the answer.
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        side = len(grid)

        def can_cross(level: int) -> bool:
            seen, stack = {(0, 0)}, [(0, 0)]
            while stack:
                row, col = stack.pop()
                for down, across in STEPS:
                    r, c = row + down, col + across
                    if 0 <= r < side and 0 <= c < side and (r, c) not in seen:
                        if grid[r][c] <= level:
                            seen.add((r, c))
                            stack.append((r, c))
            return (side - 1, side - 1) in seen

        level = max(grid[0][0], grid[-1][-1])  # both ends must be under water
        while not can_cross(level):
            level += 1
        return level
