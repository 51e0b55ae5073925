# Bit c of a mask says that column c of the current row is attacked. A step
# down moves every diagonal attack one column sideways, which is a shift.
class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        full = (1 << n) - 1
        queens: list[int] = []  # the column of the queen in each row so far
        boards: list[list[str]] = []

        def place(columns: int, diags: int, antis: int) -> None:
            if columns == full:
                boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in queens])
                return
            free = full & ~(columns | diags | antis)
            while free:
                bit = free & -free  # the lowest free column
                free ^= bit
                queens.append(bit.bit_length() - 1)
                place(columns | bit, (diags | bit) << 1, (antis | bit) >> 1)
                queens.pop()

        place(0, 0, 0)
        return boards
