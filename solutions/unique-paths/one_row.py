# A cell is entered from above or from the left. Before it is updated, an entry
# still counts the paths to the cell above, so one row is enough.
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [1] * n
        for _ in range(m - 1):
            for column in range(1, n):
                paths[column] += paths[column - 1]
        return paths[-1]
