# verdict: wrong-answer
# Leaves a dead end marked, as a flood fill would, so no later trace can use it.
class Solution:
    def exist(self, board, word):
        rows, cols = len(board), len(board[0])

        def trace(r, c, i, used):
            if i == len(word):
                return True
            if not (0 <= r < rows and 0 <= c < cols):
                return False
            if (r, c) in used or board[r][c] != word[i]:
                return False
            used.add((r, c))
            steps = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            return any(trace(y, x, i + 1, used) for y, x in steps)

        return any(trace(r, c, 0, set()) for r in range(rows) for c in range(cols))
