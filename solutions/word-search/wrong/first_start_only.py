# verdict: wrong-answer
# Tries only the first cell that has the right letter, though the word may start at another.
class Solution:
    def exist(self, board, word):
        rows, cols = len(board), len(board[0])

        def trace(r, c, i):
            if i == len(word):
                return True
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i]:
                return False
            board[r][c] = "#"
            steps = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            found = any(trace(y, x, i + 1) for y, x in steps)
            board[r][c] = word[i]
            return found

        for r in range(rows):
            for c in range(cols):
                if board[r][c] == word[0]:
                    return trace(r, c, 0)
        return False
