# verdict: wrong-answer
# Counts the rows and columns to the nearest gate, though the way must go round the walls.
class Solution:
    def wallsAndGates(self, rooms):
        rows, cols = len(rooms), len(rooms[0])
        queue = [(r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0]
        steps = dict.fromkeys(queue, 0)
        for row, col in queue:
            if rooms[row][col] != -1:
                rooms[row][col] = steps[row, col]
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and (r, c) not in steps:
                    steps[r, c] = steps[row, col] + 1
                    queue.append((r, c))
