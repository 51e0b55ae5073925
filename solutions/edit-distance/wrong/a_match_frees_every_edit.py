# verdict: wrong-answer
# Lets an insertion or a deletion cost nothing where the two letters match.
class Solution:
    def minDistance(self, word1, word2):
        above = list(range(len(word2) + 1))
        for letter in word1:
            row = [above[0] + 1]
            for at, other in enumerate(word2):
                row.append(min(above[at], above[at + 1], row[at]) + (letter != other))
            above = row
        return above[-1]
