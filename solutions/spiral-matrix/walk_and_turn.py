# Walk straight on while the next cell is unread, and otherwise turn right.
class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        rows, columns = len(matrix), len(matrix[0])
        is_read = [[False] * columns for _ in range(rows)]

        def is_open(row: int, column: int) -> bool:
            is_inside = 0 <= row < rows and 0 <= column < columns
            return is_inside and not is_read[row][column]

        order = []
        row, column = 0, 0
        down, across = 0, 1
        while is_open(row, column):
            order.append(matrix[row][column])
            is_read[row][column] = True
            if not is_open(row + down, column + across):
                down, across = across, -down
            row, column = row + down, column + across
        return order
