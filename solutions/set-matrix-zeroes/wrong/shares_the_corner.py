# verdict: wrong-answer
# Lets the corner be the mark of both the first row and the first column.
class Solution:
    def setZeroes(self, matrix):
        rows, columns = len(matrix), len(matrix[0])
        for row in range(rows):
            for column in range(columns):
                if matrix[row][column] == 0:
                    matrix[row][0] = matrix[0][column] = 0
        for row in reversed(range(rows)):
            for column in reversed(range(columns)):
                if matrix[row][0] == 0 or matrix[0][column] == 0:
                    matrix[row][column] = 0
