# verdict: wrong-answer
# Only deletes and inserts, so a replacement costs two edits and not one.
class Solution:
    def minDistance(self, word1, word2):
        row = [0] * (len(word2) + 1)
        for letter in word1:
            above = row[:]
            for at, other in enumerate(word2):
                row[at + 1] = above[at] + 1 if letter == other else max(above[at + 1], row[at])
        return len(word1) + len(word2) - 2 * row[-1]
