# verdict: wrong-answer
# Swaps rows with columns, which mirrors the image and does not turn it.
class Solution:
    def rotate(self, matrix):
        matrix[:] = [list(column) for column in zip(*matrix)]
