# A cell goes once all its smaller neighbours have gone. So it goes in round k
# if the longest path that ends at it has k cells.
from collections import Counter

Cell = tuple[int, int]


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        larger: dict[Cell, list[Cell]] = {}
        for row in range(rows):
            for column in range(columns):
                larger[row, column] = []
                for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
                    r, c = row + down, column + right
                    is_inside = 0 <= r < rows and 0 <= c < columns
                    if is_inside and matrix[r][c] > matrix[row][column]:
                        larger[row, column].append((r, c))

        waits_for = Counter(cell for near in larger.values() for cell in near)
        layer = [cell for cell in larger if waits_for[cell] == 0]
        rounds = 0
        while layer:
            next_layer = []
            for cell in layer:
                for neighbour in larger[cell]:
                    waits_for[neighbour] -= 1
                    if waits_for[neighbour] == 0:
                        next_layer.append(neighbour)
            layer = next_layer
            rounds += 1
        return rounds
