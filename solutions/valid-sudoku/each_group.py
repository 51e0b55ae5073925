# Rows, columns and boxes are all groups of nine cells with the same rule.
class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        columns = [list(column) for column in zip(*board)]
        boxes = [
            [cell for row in band for cell in row[left : left + 3]]
            for band in (board[:3], board[3:6], board[6:])
            for left in (0, 3, 6)
        ]
        for group in board + columns + boxes:
            digits = [cell for cell in group if cell != "."]
            if len(set(digits)) < len(digits):
                return False
        return True
