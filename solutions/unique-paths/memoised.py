# The last move into a cell came from above or from the left.
from functools import cache


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        @cache
        def paths_to(row: int, column: int) -> int:
            if row == 0 or column == 0:
                return 1
            return paths_to(row - 1, column) + paths_to(row, column - 1)

        return paths_to(m - 1, n - 1)
