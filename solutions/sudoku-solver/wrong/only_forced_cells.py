# verdict: wrong-answer
# Fills only the cells that have one digit left, though a puzzle may need a guess that can be taken
# back.
class Solution:
    def solveSudoku(self, board):
        has_changed = True
        while has_changed:
            has_changed = False
            for r, c in product(range(9), repeat=2):
                if board[r][c] == ".":
                    box = {board[r - r % 3 + i // 3][c - c % 3 + i % 3] for i in range(9)}
                    free = set("123456789") - box - set(board[r]) - {row[c] for row in board}
                    if len(free) == 1:
                        board[r][c], has_changed = free.pop(), True
