# verdict: wrong-answer
# Turns the outer ring, and leaves the rings inside it as they are.
class Solution:
    def rotate(self, matrix):
        last = len(matrix) - 1
        for at in range(last):
            cells = (0, at), (at, last), (last, last - at), (last - at, 0)
            values = [matrix[r][c] for r, c in cells]
            for place, (r, c) in enumerate(cells):
                matrix[r][c] = values[place - 1]
