# Every "O" looks for the border by itself. Capturing one at once does no harm,
# since the rest of its region has no way out either.
from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])

        def escapes(start: tuple[int, int]) -> bool:
            seen, queue = {start}, deque([start])
            while queue:
                row, col = queue.popleft()
                if row in (0, rows - 1) or col in (0, cols - 1):
                    return True
                for down, across in STEPS:
                    r, c = row + down, col + across
                    if board[r][c] == "O" and (r, c) not in seen:
                        seen.add((r, c))
                        queue.append((r, c))
            return False

        for row in range(rows):
            for col in range(cols):
                if board[row][col] == "O" and not escapes((row, col)):
                    board[row][col] = "X"
