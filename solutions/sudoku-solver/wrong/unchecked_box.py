# verdict: wrong-answer
# Checks the row and the column, and forgets the 3×3 box.
class Solution:
    def solveSudoku(self, board):
        blanks = [(r, c) for r in range(9) for c in range(9) if board[r][c] == "."]

        def fill(i):
            if i == len(blanks):
                return True
            r, c = blanks[i]
            taken = set(board[r]) | {row[c] for row in board}
            for digit in "123456789":
                if digit not in taken:
                    board[r][c] = digit
                    if fill(i + 1):
                        return True
                    board[r][c] = "."
            return False

        fill(0)
