# verdict: runtime-error
# Divides a position by the number of rows, which is right only for a square.
class Solution:
    def searchMatrix(self, matrix, target):
        rows, columns = len(matrix), len(matrix[0])
        low, high = 0, rows * columns - 1
        while low <= high:
            middle = (low + high) // 2
            cell = matrix[middle // rows][middle % rows]
            if cell == target:
                return True
            if cell < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
