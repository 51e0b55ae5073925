# verdict: wrong-answer
# Makes the board from one row, which it holds n times.
class Solution:
    def solveNQueens(self, n):
        board = [["."] * n] * n
        columns, diagonals, antis = set(), set(), set()
        boards = []

        def place(row):
            if row == n:
                boards.append(["".join(line) for line in board])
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
