# verdict: wrong-answer
# Captures every cell that is not on the border, though it may be joined to one that is.
class Solution:
    def solve(self, board):
        for r, c in product(range(1, len(board) - 1), range(1, len(board[0]) - 1)):
            board[r][c] = "X"
