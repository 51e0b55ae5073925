# verdict: wrong-answer
# Checks both diagonals, and forgets the column.
class Solution:
    def solveNQueens(self, n):
        board = [["."] * n for _ in range(n)]
        diagonals, antis = set(), set()
        boards = []

        def place(row):
            if row == n:
                boards.append(["".join(line) for line in board])
                return
            for col in range(n):
                if row - col in diagonals or row + col in antis:
                    continue
                board[row][col] = "Q"
                diagonals.add(row - col)
                antis.add(row + col)
                place(row + 1)
                diagonals.remove(row - col)
                antis.remove(row + col)
                board[row][col] = "."

        place(0)
        return boards
