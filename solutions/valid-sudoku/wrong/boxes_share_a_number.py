# verdict: wrong-answer
# Numbers a box r/3 + c/3, so different boxes share their digits.
class Solution:
    def isValidSudoku(self, board):
        marks = []
        for r, cells in enumerate(board):
            for c, cell in enumerate(cells):
                if cell != ".":
                    marks += [("row", r, cell), ("column", c, cell), ("box", r // 3 + c // 3, cell)]
        return len(set(marks)) == len(marks)
