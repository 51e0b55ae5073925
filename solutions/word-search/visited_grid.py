# Search depth first from every cell. A cell is in use only while the current
# trace runs through it, so a trace that fails never blocks another.
class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, cols, last = len(board), len(board[0]), len(word) - 1
        used = [[False] * cols for _ in range(rows)]

        def trace(r: int, c: int, i: int) -> bool:
            if not (0 <= r < rows and 0 <= c < cols) or used[r][c] or board[r][c] != word[i]:
                return False
            if i == last:
                return True
            used[r][c] = True
            found = (
                trace(r - 1, c, i + 1)
                or trace(r + 1, c, i + 1)
                or trace(r, c - 1, i + 1)
                or trace(r, c + 1, i + 1)
            )
            used[r][c] = False
            return found

        return any(trace(r, c, 0) for r in range(rows) for c in range(cols))
