# verdict: wrong-answer
# Shifts the diagonal masks before adding the new queen, so her attacks lag a row.
class Solution:
    def totalNQueens(self, n):
        full = (1 << n) - 1

        def count(columns, diags, antis):
            if columns == full:
                return 1
            total = 0
            free = full & ~(columns | diags | antis)
            while free:
                bit = free & -free
                free ^= bit
                total += count(columns | bit, diags << 1 | bit, antis >> 1 | bit)
            return total

        return count(0, 0, 0)
