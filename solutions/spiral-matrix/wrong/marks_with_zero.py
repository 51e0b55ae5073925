# verdict: wrong-answer
# Marks a cell as read with 0, and so turns at a 0 that was there all along.
class Solution:
    def spiralOrder(self, matrix):
        rows, columns = len(matrix), len(matrix[0])
        row, column, down, across = 0, 0, 0, 1
        order = []
        for _ in range(rows * columns):
            order.append(matrix[row][column])
            matrix[row][column] = 0
            if matrix[(row + down) % rows][(column + across) % columns] == 0:
                down, across = across, -down
            row, column = (row + down) % rows, (column + across) % columns
        return order
