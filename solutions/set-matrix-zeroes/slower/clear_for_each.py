# A row and a column are cleared again for each 0 in them.
class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, columns = range(len(matrix)), range(len(matrix[0]))
        zeros = [(row, column) for row in rows for column in columns if matrix[row][column] == 0]
        for row, column in zeros:
            for other in rows:
                matrix[other][column] = 0
            for other in columns:
                matrix[row][other] = 0
