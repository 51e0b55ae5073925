# verdict: wrong-answer
# Turns the image anticlockwise, so its top row becomes its left column.
class Solution:
    def rotate(self, matrix):
        matrix[:] = [list(column) for column in zip(*matrix)][::-1]
