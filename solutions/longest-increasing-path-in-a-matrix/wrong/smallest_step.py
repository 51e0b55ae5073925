# verdict: wrong-answer
# Always steps to the smallest larger neighbour, though another may lead farther.
class Solution:
    def longestIncreasingPath(self, matrix):
        values = {(r, c): value for r, row in enumerate(matrix) for c, value in enumerate(row)}

        @cache
        def climb(r, c):
            near = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            larger = [cell for cell in near if values.get(cell, -1) > values[r, c]]
            return 1 + climb(*min(larger, key=values.get)) if larger else 1

        return max(climb(*cell) for cell in values)
