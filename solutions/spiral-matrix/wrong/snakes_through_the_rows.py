# verdict: wrong-answer
# Reads the rows left and right in turn, though a spiral goes round the outside first.
class Solution:
    def spiralOrder(self, matrix):
        return [value for r, row in enumerate(matrix) for value in (row[::-1] if r % 2 else row)]
