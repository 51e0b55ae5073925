# Only the row is searched by halves. The rows before it are read one by one.
from bisect import bisect_left


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        for row in matrix:
            if target <= row[-1]:
                return row[bisect_left(row, target)] == target
        return False
