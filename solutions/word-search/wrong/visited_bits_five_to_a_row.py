# verdict: wrong-answer
# Numbers cells as row * 5 + column, so the sixth column shares bits with the next row's first.
from typing import List


class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])
        last_index = 5

        def trace(r, c, i, visited):
            if i == len(word):
                return True
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i]:
                return False
            bit = 1 << (r * last_index + c)
            if visited & bit:
                return False
            steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
            return any(trace(r + dr, c + dc, i + 1, visited | bit) for dr, dc in steps)

        return any(trace(r, c, 0, 0) for r in range(rows) for c in range(cols))
