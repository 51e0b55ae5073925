# verdict: wrong-answer
# Captures a cell that has an X somewhere in each of the four directions, though a way out may bend.
class Solution:
    def solve(self, board):
        columns = ["".join(column) for column in zip(*board)]
        for r, row in enumerate(map("".join, board)):
            for c, column in enumerate(columns):
                if 0 <= row.find("X") < c < row.rfind("X"):
                    if 0 <= column.find("X") < r < column.rfind("X"):
                        board[r][c] = "X"
