# verdict: wrong-answer
# Leaves a failed guess on the board, where it blocks the right digit.
class Solution:
    def solveSudoku(self, board):
        blanks = [(r, c) for r in range(9) for c in range(9) if board[r][c] == "."]

        def taken(r, c):
            top, left = r - r % 3, c - c % 3
            box = {board[top + i // 3][left + i % 3] for i in range(9)}
            return box | set(board[r]) | {row[c] for row in board}

        def fill(i):
            if i == len(blanks):
                return True
            r, c = blanks[i]
            for digit in "123456789":
                if digit not in taken(r, c):
                    board[r][c] = digit
                    if fill(i + 1):
                        return True
            return False

        fill(0)
