# verdict: wrong-answer
# Captures a cell only if all four neighbours are X, though a whole region can be surrounded.
class Solution:
    def solve(self, board):
        for r, c in product(range(1, len(board) - 1), range(1, len(board[0]) - 1)):
            if board[r - 1][c] == board[r + 1][c] == board[r][c - 1] == board[r][c + 1] == "X":
                board[r][c] = "X"
