# verdict: wrong-answer
# Marks the cells to clear with -1, which the matrix may already hold.
class Solution:
    def setZeroes(self, matrix):
        rows, columns = range(len(matrix)), range(len(matrix[0]))
        for row, column in product(rows, columns):
            if matrix[row][column] == 0:
                for other in rows:
                    if matrix[other][column] != 0:
                        matrix[other][column] = -1
                for other in columns:
                    if matrix[row][other] != 0:
                        matrix[row][other] = -1
        for row, column in product(rows, columns):
            if matrix[row][column] == -1:
                matrix[row][column] = 0
