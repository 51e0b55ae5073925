# verdict: wrong-answer
# Gives one name to the two diagonals that are equally far from the main one.
class Solution:
    def solveNQueens(self, n):
        board = [["."] * n for _ in range(n)]
        columns, diagonals, antis = set(), set(), set()
        boards = []

        def place(row):
            if row == n:
                boards.append(["".join(line) for line in board])
                return
            for col in range(n):
                if col in columns or abs(row - col) in diagonals or row + col in antis:
                    continue
                board[row][col] = "Q"
                columns.add(col)
                diagonals.add(abs(row - col))
                antis.add(row + col)
                place(row + 1)
                columns.remove(col)
                diagonals.remove(abs(row - col))
                antis.remove(row + col)
                board[row][col] = "."

        place(0)
        return boards
