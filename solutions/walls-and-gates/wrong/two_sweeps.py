# verdict: wrong-answer
# Sweeps once down and once up, which is enough only where there are no walls to go round.
class Solution:
    def wallsAndGates(self, rooms):
        rows, cols = len(rooms), len(rooms[0])
        cells = list(product(range(rows), range(cols)))
        for back, order in (-1, cells), (1, cells[::-1]):
            for row, col in order:
                for r, c in (row + back, col), (row, col + back):
                    if 0 <= r < rows and 0 <= c < cols and rooms[r][c] != -1:
                        rooms[row][col] = min(rooms[row][col], rooms[r][c] + 1)
