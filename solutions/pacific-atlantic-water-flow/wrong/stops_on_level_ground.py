# verdict: wrong-answer
# Climbs only to higher cells, though water also crosses level ground.
class Solution:
    def pacificAtlantic(self, heights):
        rows, cols = len(heights), len(heights[0])

        def climb(row, col, below, reached):
            if 0 <= row < rows and 0 <= col < cols and (row, col) not in reached:
                if heights[row][col] > below:
                    reached.add((row, col))
                    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                        climb(r, c, heights[row][col], reached)

        pacific, atlantic = set(), set()
        for row, col in product(range(rows), range(cols)):
            if row == 0 or col == 0:
                climb(row, col, -1, pacific)
            if row == rows - 1 or col == cols - 1:
                climb(row, col, -1, atlantic)
        return [list(cell) for cell in pacific & atlantic]
