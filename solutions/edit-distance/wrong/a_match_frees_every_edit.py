# verdict: wrong-answer
# On a match, takes the least of all three neighbours, and not the diagonal.
class Solution:
    def minDistance(self, word1, word2):
        above = list(range(len(word2) + 1))
        for letter in word1:
            row = [above[0] + 1]
            for at, other in enumerate(word2):
                row.append(min(above[at], above[at + 1], row[at]) + (letter != other))
            above = row
        return above[-1]
