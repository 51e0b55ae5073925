# verdict: wrong-answer
# Finds only paths that go right or down, though a path may also turn up or left.
class Solution:
    def longestIncreasingPath(self, matrix):
        lengths = [[1] * len(row) for row in matrix]
        for r, row in enumerate(matrix):
            for c, value in enumerate(row):
                if r > 0 and matrix[r - 1][c] < value:
                    lengths[r][c] = lengths[r - 1][c] + 1
                if c > 0 and row[c - 1] < value:
                    lengths[r][c] = max(lengths[r][c], lengths[r][c - 1] + 1)
        return max(map(max, lengths))
