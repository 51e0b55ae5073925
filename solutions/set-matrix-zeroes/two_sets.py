# Find all the zeros before writing any, so that a new one is never taken for
# an old one.
class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        zero_rows, zero_columns = set(), set()
        for row, cells in enumerate(matrix):
            for column, cell in enumerate(cells):
                if cell == 0:
                    zero_rows.add(row)
                    zero_columns.add(column)

        for row, cells in enumerate(matrix):
            for column in range(len(cells)):
                if row in zero_rows or column in zero_columns:
                    cells[column] = 0
