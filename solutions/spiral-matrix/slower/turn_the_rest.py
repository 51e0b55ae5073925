# After each side, all the cells that are left are copied to turn them.
class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        order: list[int] = []
        while matrix:
            order += matrix[0]
            matrix = [list(column) for column in zip(*matrix[1:])][::-1]
        return order
