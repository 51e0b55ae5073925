# verdict: wrong-answer
# Records the board itself, which the search then empties, and not a copy.
class Solution:
    def solveNQueens(self, n):
        board = [["."] * n for _ in range(n)]
        columns, diagonals, antis = set(), set(), set()
        boards = []

        def place(row):
            if row == n:
                boards.append(board)
                return
            for col in range(n):
                if col in columns or row - col in diagonals or row + col in antis:
                    continue
                board[row][col] = "Q"
                columns.add(col)
                diagonals.add(row - col)
                antis.add(row + col)
                place(row + 1)
                columns.remove(col)
                diagonals.remove(row - col)
                antis.remove(row + col)
                board[row][col] = "."

        place(0)
        return [["".join(line) for line in found] for found in boards]
