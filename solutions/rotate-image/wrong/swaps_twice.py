# verdict: wrong-answer
# Visits both cells of each pair, so the second swap undoes the first.
class Solution:
    def rotate(self, matrix):
        for row in range(len(matrix)):
            for column in range(len(matrix)):
                matrix[row][column], matrix[column][row] = matrix[column][row], matrix[row][column]
        for cells in matrix:
            cells.reverse()
