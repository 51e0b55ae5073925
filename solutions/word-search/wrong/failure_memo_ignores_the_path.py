# verdict: wrong-answer
# Remembers that a cell failed at a position in the word, though that depends on the path taken.
from typing import List


class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])

        def trace(r, c, i, path, failed):
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i]:
                return False
            if (r, c) in path or (r, c, i) in failed:
                return False
            if i == len(word) - 1:
                return True
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                if trace(r + dr, c + dc, i + 1, path | {(r, c)}, failed):
                    return True
            failed.add((r, c, i))
            return False

        return any(trace(r, c, 0, set(), set()) for r in range(rows) for c in range(cols))
