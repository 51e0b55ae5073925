# verdict: wrong-answer
# Keeps row - col and row + col in one set, where they block each other.
class Solution:
    def totalNQueens(self, n):
        def count(row, columns, diagonals):
            if row == n:
                return 1
            total = 0
            for col in range(n):
                lines = {row - col, row + col}
                if col not in columns and not lines & diagonals:
                    total += count(row + 1, columns | {col}, diagonals | lines)
            return total

        return count(0, set(), set())
