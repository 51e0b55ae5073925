# Every room looks for its nearest gate by itself.
from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])

        def distance(start: tuple[int, int]) -> int:
            steps, queue = {start: 0}, deque([start])
            while queue:
                row, col = queue.popleft()
                if rooms[row][col] == 0:
                    return steps[row, col]
                for down, across in STEPS:
                    r, c = row + down, col + across
                    if (
                        0 <= r < rows
                        and 0 <= c < cols
                        and rooms[r][c] != -1
                        and (r, c) not in steps
                    ):
                        steps[r, c] = steps[row, col] + 1
                        queue.append((r, c))
            return 2147483647

        for row in range(rows):
            for col in range(cols):
                if rooms[row][col] > 0:
                    rooms[row][col] = distance((row, col))
