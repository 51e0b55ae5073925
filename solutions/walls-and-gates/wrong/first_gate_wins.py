# verdict: wrong-answer
# Searches from one gate at a time, and never lowers a room that is already filled.
class Solution:
    def wallsAndGates(self, rooms):
        rows, cols = len(rooms), len(rooms[0])
        for gate in product(range(rows), range(cols)):
            queue = [gate] if rooms[gate[0]][gate[1]] == 0 else []
            for row, col in queue:
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if 0 <= r < rows and 0 <= c < cols and rooms[r][c] == 2147483647:
                        rooms[r][c] = rooms[row][col] + 1
                        queue.append((r, c))
