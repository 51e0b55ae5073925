# verdict: wrong-answer
# Goes column by column, and forgets that two queens may then share a row.
class Solution:
    def solveNQueens(self, n):
        def extend(rows):
            col = len(rows)
            if col == n:
                return [["".join(".Q"[q == r] for q in rows) for r in range(n)]]
            safe = [
                row
                for row in range(n)
                if all(abs(row - r) != col - c for c, r in enumerate(rows))
            ]
            return [board for row in safe for board in extend(rows + [row])]

        return extend([])
