# verdict: wrong-answer
# Gives up on a region at its first way out, so the rest of it later looks enclosed.
class Solution:
    def solve(self, board):
        rows, cols, seen = len(board), len(board[0]), set()

        def is_enclosed(r, c, region):
            if not (0 <= r < rows and 0 <= c < cols):
                return False
            if board[r][c] == "X" or (r, c) in seen:
                return True
            seen.add((r, c))
            region.append((r, c))
            return (
                is_enclosed(r - 1, c, region)
                and is_enclosed(r + 1, c, region)
                and is_enclosed(r, c - 1, region)
                and is_enclosed(r, c + 1, region)
            )

        for row, col in product(range(rows), range(cols)):
            region = []
            if is_enclosed(row, col, region):
                for r, c in region:
                    board[r][c] = "X"
