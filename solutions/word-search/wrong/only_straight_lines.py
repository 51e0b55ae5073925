# verdict: wrong-answer
# Looks for the word along rows and columns only, though a trace may turn.
class Solution:
    def exist(self, board, word):
        lines = ["".join(line) for line in (*board, *zip(*board))]
        return any(word in line or word in line[::-1] for line in lines)
