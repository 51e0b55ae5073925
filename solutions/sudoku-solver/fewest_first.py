# Always fill the blank with the fewest options: one option is no guess, and
# none ends the branch at once. Bit d of a mask says that digit d is in use.
class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows, cols, boxes = [0] * 9, [0] * 9, [0] * 9
        blanks: set[tuple[int, int]] = set()

        def options(r: int, c: int) -> int:
            taken = rows[r] | cols[c] | boxes[r // 3 * 3 + c // 3]
            return 0b11_1111_1110 & ~taken

        def toggle(r: int, c: int, bit: int) -> None:
            rows[r] ^= bit
            cols[c] ^= bit
            boxes[r // 3 * 3 + c // 3] ^= bit

        def fill() -> bool:
            if not blanks:
                return True
            r, c = min(blanks, key=lambda at: bin(options(*at)).count("1"))
            blanks.remove((r, c))
            free = options(r, c)
            while free:
                bit = free & -free  # the lowest free digit
                free ^= bit
                toggle(r, c, bit)
                if fill():
                    board[r][c] = str(bit.bit_length() - 1)
                    return True
                toggle(r, c, bit)
            blanks.add((r, c))
            return False

        for r, row in enumerate(board):
            for c, symbol in enumerate(row):
                if symbol == ".":
                    blanks.add((r, c))
                else:
                    toggle(r, c, 1 << int(symbol))
        fill()
