# Look at every cell. This makes no use of the order.
class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        for row in matrix:
            for cell in row:
                if cell == target:
                    return True
        return False
