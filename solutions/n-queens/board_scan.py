# One queen per row. Before placing one, look at the board itself: up its
# column and up both diagonals.
class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        board = [["."] * n for _ in range(n)]
        boards: list[list[str]] = []

        # The rows below are still empty, so only those above can attack.
        def is_safe(row: int, col: int) -> bool:
            for step in (0, -1, 1):
                r, c = row - 1, col + step
                while r >= 0 and 0 <= c < n:
                    if board[r][c] == "Q":
                        return False
                    r, c = r - 1, c + step
            return True

        def place(row: int) -> None:
            if row == n:
                boards.append(["".join(line) for line in board])
                return
            for col in range(n):
                if is_safe(row, col):
                    board[row][col] = "Q"
                    place(row + 1)
                    board[row][col] = "."

        place(0)
        return boards
