# List a whole region before deciding: its last cell may be its way out.
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        seen: set[tuple[int, int]] = set()

        def settle(start: tuple[int, int]) -> None:
            seen.add(start)
            region, is_surrounded = [start], True
            for row, col in region:  # the list grows as it is read
                for down, across in STEPS:
                    r, c = row + down, col + across
                    if not (0 <= r < rows and 0 <= c < cols):
                        is_surrounded = False
                    elif board[r][c] == "O" and (r, c) not in seen:
                        seen.add((r, c))
                        region.append((r, c))
            if is_surrounded:
                for row, col in region:
                    board[row][col] = "X"

        for row in range(rows):
            for col in range(cols):
                if board[row][col] == "O" and (row, col) not in seen:
                    settle((row, col))
