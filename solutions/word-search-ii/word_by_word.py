# Search the whole board for each word on its own. A cell is blanked while it
# is on the path.
class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, columns = len(board), len(board[0])

        def trace(word: str, index: int, row: int, column: int) -> bool:
            if index == len(word):
                return True
            if not (0 <= row < rows and 0 <= column < columns):
                return False
            if board[row][column] != word[index]:
                return False
            board[row][column] = "#"
            is_found = any(
                trace(word, index + 1, row + down, column + right)
                for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1))
            )
            board[row][column] = word[index]
            return is_found

        def is_on_board(word: str) -> bool:
            for row in range(rows):
                for column in range(columns):
                    if trace(word, 0, row, column):
                        return True
            return False

        return [word for word in words if is_on_board(word)]
