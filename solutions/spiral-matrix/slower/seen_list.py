# The cells that were read are in a list, which `in` searches at each step.
class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        rows, columns = len(matrix), len(matrix[0])
        seen = []
        row, column, down, across = 0, 0, 0, 1
        for _ in range(rows * columns):
            seen.append((row, column))
            r, c = row + down, column + across
            if not (0 <= r < rows and 0 <= c < columns) or (r, c) in seen:
                down, across = across, -down
            row, column = row + down, column + across
        return [matrix[row][column] for row, column in seen]
