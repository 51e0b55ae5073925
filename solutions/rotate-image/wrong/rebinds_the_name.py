# verdict: wrong-answer
# Points the parameter at a new matrix, which the caller never sees.
class Solution:
    def rotate(self, matrix):
        matrix = [list(column) for column in zip(*reversed(matrix))]
