# verdict: wrong-answer
# Spares only the cells that touch an O on the border, though a way out may be longer.
class Solution:
    def solve(self, board):
        inner = set(product(range(1, len(board) - 1), range(1, len(board[0]) - 1)))
        for r, c in inner:
            near = {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            if all(board[row][col] == "X" for row, col in near - inner):
                board[r][c] = "X"
