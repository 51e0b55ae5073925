# verdict: wrong-answer
# Lets a trace step back onto a cell that it has used.
class Solution:
    def exist(self, board, word):
        rows, cols = len(board), len(board[0])

        def trace(r, c, i):
            if i == len(word):
                return True
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i]:
                return False
            steps = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            return any(trace(y, x, i + 1) for y, x in steps)

        return any(trace(r, c, 0) for r in range(rows) for c in range(cols))
