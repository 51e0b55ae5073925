# verdict: wrong-answer
# Sinks a cell only as it leaves the stack, so one that is pushed twice counts twice.
class Solution:
    def maxAreaOfIsland(self, grid):
        rows, cols, largest = len(grid), len(grid[0]), 0
        for start in product(range(rows), range(cols)):
            stack, area = [start] if grid[start[0]][start[1]] else [], 0
            while stack:
                row, col = stack.pop()
                grid[row][col] = 0
                area += 1
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if 0 <= r < rows and 0 <= c < cols and grid[r][c]:
                        stack.append((r, c))
            largest = max(largest, area)
        return largest
