# Measure the whole floor from each gate, and let every room keep its least.
from collections import deque

WALL, GATE = -1, 0
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])

        def measure_from(gate: tuple[int, int]) -> None:
            distance, queue = {gate: 0}, deque([gate])
            while queue:
                row, col = queue.popleft()
                rooms[row][col] = min(rooms[row][col], distance[row, col])
                for down, across in STEPS:
                    r, c = row + down, col + across
                    if 0 <= r < rows and 0 <= c < cols and rooms[r][c] != WALL:
                        if (r, c) not in distance:
                            distance[r, c] = distance[row, col] + 1
                            queue.append((r, c))

        for row in range(rows):
            for col in range(cols):
                if rooms[row][col] == GATE:
                    measure_from((row, col))
