# verdict: wrong-answer
# Starts each row at 0, so deleting the start of word1 costs nothing.
class Solution:
    def minDistance(self, word1, word2):
        above = list(range(len(word2) + 1))
        for letter in word1:
            row = [0]
            for at, other in enumerate(word2):
                edit = 1 + min(above[at], above[at + 1], row[at])
                row.append(above[at] if letter == other else edit)
            above = row
        return above[-1]
