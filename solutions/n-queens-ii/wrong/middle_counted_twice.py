# verdict: wrong-answer
# Doubles half of the first row, and with it the middle column of an odd board.
class Solution:
    def totalNQueens(self, n):
        def count(queens):
            row = len(queens)
            if row == n:
                return 1
            return sum(
                count([*queens, col])
                for col in range(n)
                if all(abs(col - c) not in (0, row - r) for r, c in enumerate(queens))
            )

        return 2 * sum(count([col]) for col in range((n + 1) // 2))
