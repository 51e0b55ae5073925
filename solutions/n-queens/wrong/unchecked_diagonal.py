# verdict: wrong-answer
# Checks the column and the "/" diagonal, and forgets the "\" one.
class Solution:
    def solveNQueens(self, n):
        board = [["."] * n for _ in range(n)]
        columns, antis = set(), set()
        boards = []

        def place(row):
            if row == n:
                boards.append(["".join(line) for line in board])
                return
            for col in range(n):
                if col in columns or row + col in antis:
                    continue
                board[row][col] = "Q"
                columns.add(col)
                antis.add(row + col)
                place(row + 1)
                columns.remove(col)
                antis.remove(row + col)
                board[row][col] = "."

        place(0)
        return boards
