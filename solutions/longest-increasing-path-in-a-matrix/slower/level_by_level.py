# A cell is visited again for each length of path that ends at it.
class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        ends = {(row, column) for row in range(rows) for column in range(columns)}
        length = 0
        while ends:
            ends = {
                (r, c)
                for row, column in ends
                for r, c in [
                    (row - 1, column),
                    (row + 1, column),
                    (row, column - 1),
                    (row, column + 1),
                ]
                if 0 <= r < rows and 0 <= c < columns and matrix[r][c] > matrix[row][column]
            }
            length += 1
        return length
