# The top right cell is the largest of its row and the smallest of its column,
# so each comparison rules out one of the two.
class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        row, column = 0, len(matrix[0]) - 1
        while row < len(matrix) and column >= 0:
            cell = matrix[row][column]
            if cell == target:
                return True
            if cell < target:
                row += 1
            else:
                column -= 1
        return False
