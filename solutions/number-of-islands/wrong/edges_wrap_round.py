# verdict: wrong-answer
# Counts on an IndexError at the edges, but index -1 reads the far side.
class Solution:
    def numIslands(self, grid):
        def sink(row, col):
            try:
                if grid[row][col] != "1":
                    return 0
            except IndexError:
                return 0
            grid[row][col] = "0"
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                sink(r, c)
            return 1

        return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
