# verdict: wrong-answer
# Starts only at the smallest value, though the longest path may begin elsewhere.
class Solution:
    def longestIncreasingPath(self, matrix):
        values = {(r, c): value for r, row in enumerate(matrix) for c, value in enumerate(row)}

        @cache
        def climb(r, c):
            onward = 0
            for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if values.get(cell, -1) > values[r, c]:
                    onward = max(onward, climb(*cell))
            return onward + 1

        least = min(values.values())
        return max(climb(*cell) for cell in values if values[cell] == least)
