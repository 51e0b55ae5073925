# verdict: wrong-answer
# Avoids only the cell that it has just left, though a trace can come round to an earlier one.
class Solution:
    def exist(self, board, word):
        letters = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
        ends = {(cell, None) for cell in letters if letters[cell] == word[0]}
        for letter in word[1:]:
            ends = {
                (cell, (r, c))
                for (r, c), before in ends
                for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                if cell != before and letters.get(cell) == letter
            }
        return bool(ends)
