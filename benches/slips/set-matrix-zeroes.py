class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        rows, cols = len(matrix), len(matrix[0])
        top_zero = any(v == 0 for v in matrix[0])
        left_zero = any(row[0] == 0 for row in matrix)

        # first row and column double as markers
        for r in range(1, rows):
            for c in range(1, cols):
                if matrix[r][c] == 0:
                    matrix[r][0] = 0
                    matrix[0][c] = 0

        if top_zero:
            for c in range(cols):
                matrix[0][c] = 0

        for r in range(1, rows):
            for c in range(1, cols):
                if matrix[r][0] == 0 or matrix[0][c] == 0:
                    matrix[r][c] = 0

        if left_zero:
            for r in range(rows):
                matrix[r][0] = 0
