# verdict: wrong-answer
# Moves each ring on by one cell, though a quarter turn moves it by a whole side.
class Solution:
    def rotate(self, matrix):
        for low in range(len(matrix) // 2):
            high = len(matrix) - 1 - low
            up, down = range(low, high), range(high, low, -1)
            ring = [(low, c) for c in up] + [(r, high) for r in up]
            ring += [(high, c) for c in down] + [(r, low) for r in down]
            values = [matrix[r][c] for r, c in ring]
            for at, (r, c) in enumerate(ring):
                matrix[r][c] = values[at - 1]
