# More water never closes a route. So the levels run no, no, yes, yes, and a
# binary search finds the first yes.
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

        low, high = grid[0][0], side * side - 1
        while low < high:
            middle = (low + high) // 2
            if can_cross(middle):
                high = middle
            else:
                low = middle + 1
        return low
