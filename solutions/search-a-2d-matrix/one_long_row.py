# Read row after row, the cells are one sorted list. Search its positions, and
# turn each into a row and a column only to look at it.
class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        width = len(matrix[0])
        low, high = 0, len(matrix) * width - 1
        while low <= high:
            middle = (low + high) // 2
            cell = matrix[middle // width][middle % width]
            if cell == target:
                return True
            if cell < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
