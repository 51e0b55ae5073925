# row - col is the same all along a "\" diagonal, and row + col along a "/"
# one. So three arrays of flags tell at once whether a square is attacked.
class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        board = [["."] * n for _ in range(n)]
        columns = [False] * n
        diagonals = [False] * (2 * n)
        antis = [False] * (2 * n)
        boards: list[list[str]] = []

        def place(row: int) -> None:
            if row == n:
                boards.append(["".join(line) for line in board])
                return
            for col in range(n):
                # Adding n - 1 keeps row - col from going below zero.
                diag, anti = row - col + n - 1, row + col
                if columns[col] or diagonals[diag] or antis[anti]:
                    continue
                board[row][col] = "Q"
                columns[col] = diagonals[diag] = antis[anti] = True
                place(row + 1)
                columns[col] = diagonals[diag] = antis[anti] = False
                board[row][col] = "."

        place(0)
        return boards
