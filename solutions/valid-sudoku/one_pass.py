# Each digit is noted for its row, its column and its box. One that is already
# noted for any of the three is a clash.
class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: list[set[str]] = [set() for _ in range(9)]
        columns: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]
        for row, cells in enumerate(board):
            for column, cell in enumerate(cells):
                if cell == ".":
                    continue
                box = row // 3 * 3 + column // 3
                for seen in (rows[row], columns[column], boxes[box]):
                    if cell in seen:
                        return False
                    seen.add(cell)
        return True
