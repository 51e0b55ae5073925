# A rising path cannot meet itself, so the longest one from a cell does not
# depend on the way there. Work it out once for each cell; 0 means not yet.
class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        lengths = [[0] * columns for _ in range(rows)]

        def climb(row: int, column: int) -> int:
            if lengths[row][column] == 0:
                onward = 0
                for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
                    r, c = row + down, column + right
                    is_inside = 0 <= r < rows and 0 <= c < columns
                    if is_inside and matrix[r][c] > matrix[row][column]:
                        onward = max(onward, climb(r, c))
                lengths[row][column] = onward + 1
            return lengths[row][column]

        return max(climb(r, c) for r in range(rows) for c in range(columns))
