# verdict: wrong-answer
# Picks the last row that starts below the target, and not at or below it.
class Solution:
    def searchMatrix(self, matrix, target):
        starts = [row[0] for row in matrix]
        return target in matrix[max(bisect_left(starts, target) - 1, 0)]
