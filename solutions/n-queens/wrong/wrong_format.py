# verdict: wrong-answer
# Leaves each row as a list of characters.
class Solution:
    def solveNQueens(self, n):
        board = [["."] * n for _ in range(n)]
        columns, diagonals, antis = set(), set(), set()
        boards = []

        def place(row):
            if row == n:
                boards.append([line[:] for line in board])
                return
            for col in range(n):
                if col in columns or row - col in diagonals or row + col in antis:
                    continue
                board[row][col] = "Q"
                columns.add(col)
                diagonals.add(row - col)
                antis.add(row + col)
                place(row + 1)
                columns.remove(col)
                diagonals.remove(row - col)
                antis.remove(row + col)
                board[row][col] = "."

        place(0)
        return boards
