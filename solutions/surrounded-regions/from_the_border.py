# Mark each "O" that the border can reach as safe ("S"). Any other is
# surrounded.
class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        stack: list[tuple[int, int]] = []

        def save(row: int, col: int) -> None:
            if 0 <= row < rows and 0 <= col < cols and board[row][col] == "O":
                board[row][col] = "S"
                stack.append((row, col))

        for row in range(rows):
            save(row, 0)
            save(row, cols - 1)
        for col in range(cols):
            save(0, col)
            save(rows - 1, col)
        while stack:
            row, col = stack.pop()
            save(row - 1, col)
            save(row + 1, col)
            save(row, col - 1)
            save(row, col + 1)

        for line in board:
            for col, cell in enumerate(line):
                line[col] = "O" if cell == "S" else "X"
