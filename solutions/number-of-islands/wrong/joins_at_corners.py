# verdict: wrong-answer
# Joins cells that share only a corner, though an island spreads only up, down, left and right.
class Solution:
    def numIslands(self, grid):
        land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"}
        islands = 0
        while land:
            islands, stack = islands + 1, [land.pop()]
            while stack:
                r, c = stack.pop()
                near = land.intersection(product((r - 1, r, r + 1), (c - 1, c, c + 1)))
                land -= near
                stack += near
        return islands
