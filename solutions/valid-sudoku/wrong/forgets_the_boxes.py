# verdict: wrong-answer
# Checks only the rows and the columns, though a digit may also repeat in a box.
class Solution:
    def isValidSudoku(self, board):
        marks = []
        for r, cells in enumerate(board):
            for c, cell in enumerate(cells):
                if cell != ".":
                    marks += [("row", r, cell), ("column", c, cell)]
        return len(set(marks)) == len(marks)
