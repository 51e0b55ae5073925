# A row becomes a column, counted from the right. Reading from a copy means
# that no cell is overwritten before it is read.
class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        original = [cells[:] for cells in matrix]
        for row, cells in enumerate(original):
            for column, cell in enumerate(cells):
                matrix[column][len(matrix) - 1 - row] = cell
