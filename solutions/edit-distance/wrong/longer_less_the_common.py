# verdict: wrong-answer
# Takes the longer length less the longest common subsequence, though the letters left over may not
# line up to be replaced.
class Solution:
    def minDistance(self, word1, word2):
        row = [0] * (len(word2) + 1)
        for letter in word1:
            above = row[:]
            for at, other in enumerate(word2):
                row[at + 1] = above[at] + 1 if letter == other else max(above[at + 1], row[at])
        return max(len(word1), len(word2)) - row[-1]
