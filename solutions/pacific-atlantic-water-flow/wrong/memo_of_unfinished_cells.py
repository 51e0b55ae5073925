# verdict: wrong-answer
# Searches downhill with a memo, which on level ground is read before it is final.
class Solution:
    def pacificAtlantic(self, heights):
        rows, cols, memo = len(heights), len(heights[0]), {}

        def oceans(row, col):
            if (row, col) not in memo:
                memo[row, col] = found = 0
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if r < 0 or c < 0:
                        found |= 1
                    elif r == rows or c == cols:
                        found |= 2
                    elif heights[r][c] <= heights[row][col]:
                        found |= oceans(r, c)
                memo[row, col] = found
            return memo[row, col]

        return [[r, c] for r in range(rows) for c in range(cols) if oceans(r, c) == 3]
