# The set holds the land that is on no island yet. A cell off the grid is never
# in it, so there are no bounds to check.
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = range(len(grid)), range(len(grid[0]))
        land = {(row, col) for row in rows for col in cols if grid[row][col]}
        largest = 0
        while land:
            island = [land.pop()]
            for row, col in island:  # the list grows as it is read
                for down, across in STEPS:
                    cell = (row + down, col + across)
                    if cell in land:
                        land.remove(cell)
                        island.append(cell)
            largest = max(largest, len(island))
        return largest
