# verdict: wrong-answer
# Clears a row and a column as soon as it meets a 0, and so takes its own zeros for original ones.
class Solution:
    def setZeroes(self, matrix):
        rows, columns = set(), set()
        for r, row in enumerate(matrix):
            for c, value in enumerate(row):
                if value == 0 or r in rows or c in columns:
                    rows.add(r)
                    columns.add(c)
        for r, row in enumerate(matrix):
            row[:] = [0 if r in rows or c in columns else value for c, value in enumerate(row)]
