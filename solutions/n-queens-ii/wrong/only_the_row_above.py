# verdict: wrong-answer
# Checks the diagonals only against the row above, though a queen attacks along their whole length.
class Solution:
    def totalNQueens(self, n):
        def count(queens):
            if len(queens) == n:
                return 1
            return sum(
                count([*queens, col])
                for col in range(n)
                if col not in queens and not (queens and abs(col - queens[-1]) == 1)
            )

        return count([])
