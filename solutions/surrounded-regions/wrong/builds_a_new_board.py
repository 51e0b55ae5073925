# verdict: wrong-answer
# Assigns the result to the name `board`, which leaves the caller's board as it was.
class Solution:
    def solve(self, board):
        rows, cols, safe = len(board), len(board[0]), set()
        cells = product(range(rows), range(cols))
        stack = [(r, c) for r, c in cells if r in (0, rows - 1) or c in (0, cols - 1)]
        while stack:
            r, c = stack.pop()
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "O" and (r, c) not in safe:
                safe.add((r, c))
                stack += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        board = [["O" if (r, c) in safe else "X" for c in range(cols)] for r in range(rows)]
