# With every gate queued at the start, cells leave the queue in order of their
# distance to the nearest one. So a room's first number is its last.
from collections import deque

GATE, ROOM = 0, 2147483647
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        cells = ((row, col) for row in range(rows) for col in range(cols))
        queue = deque((r, c) for r, c in cells if rooms[r][c] == GATE)
        while queue:
            row, col = queue.popleft()
            for down, across in STEPS:
                r, c = row + down, col + across
                if 0 <= r < rows and 0 <= c < cols and rooms[r][c] == ROOM:
                    rooms[r][c] = rooms[row][col] + 1
                    queue.append((r, c))
