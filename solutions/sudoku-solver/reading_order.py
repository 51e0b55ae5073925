# Fill the blanks from the top left, and go back when one has no digit left.
# Each row, column and box has a table of its digits, so a check is three look-ups.
class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows, cols, boxes = ([[False] * 10 for _ in range(9)] for _ in range(3))
        blanks: list[tuple[int, int, list[bool], list[bool], list[bool]]] = []
        for r, line in enumerate(board):
            for c, symbol in enumerate(line):
                row, col, box = rows[r], cols[c], boxes[r // 3 * 3 + c // 3]
                if symbol == ".":
                    blanks.append((r, c, row, col, box))
                else:
                    given = int(symbol)
                    row[given] = col[given] = box[given] = True

        def fill(at: int) -> bool:
            if at == len(blanks):
                return True
            r, c, row, col, box = blanks[at]
            for digit in range(1, 10):
                if row[digit] or col[digit] or box[digit]:
                    continue
                row[digit] = col[digit] = box[digit] = True
                if fill(at + 1):
                    board[r][c] = str(digit)
                    return True
                row[digit] = col[digit] = box[digit] = False
            return False

        fill(0)
