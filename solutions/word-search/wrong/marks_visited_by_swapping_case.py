# verdict: wrong-answer
# Marks a visited cell by swapping its case, so it can be used again as the other-case letter.
from typing import List


class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])

        def trace(r, c, i):
            if i == len(word):
                return True
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i]:
                return False
            board[r][c] = word[i].swapcase()
            steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
            found = any(trace(r + dr, c + dc, i + 1) for dr, dc in steps)
            board[r][c] = word[i]
            return found

        return any(trace(r, c, 0) for r in range(rows) for c in range(cols))
