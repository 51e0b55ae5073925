# verdict: wrong-answer
# Only reverses each row, as happens when a transpose swaps every pair twice.
class Solution:
    def rotate(self, matrix):
        for row in range(len(matrix)):
            for column in range(len(matrix)):
                matrix[row][column], matrix[column][row] = matrix[column][row], matrix[row][column]
        for cells in matrix:
            cells.reverse()
