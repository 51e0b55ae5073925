# row - col is the same all along a "\" diagonal, and row + col along a "/"
# one. So three arrays of flags show every attack, and a count needs no board.
class Solution:
    def totalNQueens(self, n: int) -> int:
        columns = [False] * n
        diagonals = [False] * (2 * n)
        antis = [False] * (2 * n)

        def completions(row: int) -> int:
            if row == n:
                return 1
            count = 0
            for col in range(n):
                # Adding n - 1 keeps row - col from going below zero.
                diag, anti = row - col + n - 1, row + col
                if columns[col] or diagonals[diag] or antis[anti]:
                    continue
                columns[col] = diagonals[diag] = antis[anti] = True
                count += completions(row + 1)
                columns[col] = diagonals[diag] = antis[anti] = False
            return count

        return completions(0)
