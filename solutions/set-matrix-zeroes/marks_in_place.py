# A 0 at the start of a row, or at the top of a column, marks it for clearing.
# The first row and column hold those marks, so they are cleared last.
class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, columns = len(matrix), len(matrix[0])
        clear_top = 0 in matrix[0]
        clear_left = any(cells[0] == 0 for cells in matrix)

        for row in range(1, rows):
            for column in range(1, columns):
                if matrix[row][column] == 0:
                    matrix[row][0] = matrix[0][column] = 0
        for row in range(1, rows):
            for column in range(1, columns):
                if matrix[row][0] == 0 or matrix[0][column] == 0:
                    matrix[row][column] = 0

        if clear_top:
            for column in range(columns):
                matrix[0][column] = 0
        if clear_left:
            for cells in matrix:
                cells[0] = 0
