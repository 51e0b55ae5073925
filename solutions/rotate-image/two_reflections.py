# A quarter turn is a reflection in the main diagonal, and then one from left
# to right. Both only swap pairs of cells.
class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        for row in range(len(matrix)):
            for column in range(row + 1, len(matrix)):
                above = matrix[row][column]
                matrix[row][column] = matrix[column][row]
                matrix[column][row] = above
        for cells in matrix:
            cells.reverse()
