# A row holds the distances from one prefix of word1 to every prefix of word2.
# The diagonal is a replacement, the cell above a deletion, and the cell on the
# left an insertion.
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        above = list(range(len(word2) + 1))
        for letter in word1:
            row = [above[0] + 1]
            for at, other in enumerate(word2):
                if letter == other:
                    row.append(above[at])
                else:
                    row.append(1 + min(above[at], above[at + 1], row[at]))
            above = row
        return above[-1]
